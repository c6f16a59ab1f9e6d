// A live round, with whatever lies over it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useShortcuts } from '../input/keys.ts';
import { Layout, CameraButton } from './ui/layout.tsx';
import { countdownAt } from './state/countdown.ts';
import { Picture } from './draw/picture.ts';
import { Ending } from './ui/panels/ending.tsx';
import { Hint } from './ui/hint.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useControls } from './input/use-controls.ts';
import { useGamepads } from './input/use-gamepads.ts';
import { FriendsButton } from './online/ui/friends-button.tsx';
import { PausePanel } from './ui/panels/pause-panel.tsx';
import { Announcement } from './ui/scoreboard.tsx';
import { StartPanel, type MenuActions } from './ui/panels/start-panel.tsx';
import { options } from './state/options.ts';
import { namesOf, watchedIn, withGamepad } from './state/seats.ts';
import type { SeriesControl } from './state/use-series.ts';
import { usePausing } from './state/use-pausing.ts';
import { useScores } from './state/use-scores.ts';

type LocalGameProps = { readonly series: SeriesControl; readonly actions: MenuActions; readonly onLeave: () => void };

export function LocalGame({ series, actions, onLeave }: LocalGameProps): VNode {
  const { round, isAtStart, isTrial } = series;
  const { session, setup } = round;
  const seats = round.seats.value;
  const names = namesOf(seats);
  const { camera } = options.value;
  const { view, outcome, isPaused } = useScores(session);
  const { count, pause, resume } = usePausing(round, !isAtStart);
  const isLive = !isAtStart && !outcome && (!isPaused || count > 0);
  const countdown = countdownAt(view.tick, setup);
  const picture = useMemo(() => new Picture(round.level), [round]);
  const { players, handlers } = useControls(round, picture, isLive);
  const togglePause = isLive ? pause : resume;
  const leaveLabel = isTrial ? 'Back to the editor' : 'Players and level';

  useShortcuts({ ESCAPE: togglePause }, !isAtStart && !outcome);
  useGamepads({
    seats,
    onLeave: pause,
    onStart: isAtStart ? series.start : outcome ? series.playAgain : togglePause,
    onJoin() {
      // A result belongs to those who played. The gamepad can join the next round.
      if (outcome) return;
      const joined = withGamepad(seats, isAtStart, (each) => players.hasSteered(each));
      if (joined !== seats) series.changeSeats(joined);
    },
  });

  function overlay(): VNode {
    if (isAtStart) return <StartPanel level={round.level} onStart={series.start} actions={actions} />;
    const leave = { label: leaveLabel, run: onLeave };
    if (outcome) {
      return (
        <Ending series={series} outcome={outcome} shepherd={view.shepherd!} leave={leave} onWatch={actions.watch} />
      );
    }
    if (!isLive) return <PausePanel seats={seats} onResume={resume} leave={leave} />;
    return (
      <>
        <Announcement countdown={countdown} count={count} />
        <div class="buttons sheep-prompts">
          <Hint round={round} />
          {(count > 0 || isTrial) && (
            <button class="button" onClick={onLeave}>
              {leaveLabel}
            </button>
          )}
        </div>
        <div class="sheep-footing">{count > 0 && !isTrial && <FriendsButton />}</div>
      </>
    );
  }

  return (
    <>
      <Layout
        show={round}
        picture={picture}
        handlers={handlers}
        names={names}
        watched={watchedIn(seats)}
        camera={isAtStart ? 'overhead' : camera}
        isCovered={!isLive}
      >
        {!isAtStart && (
          <>
            <CameraButton />
            <IconButton isLabelHidden icon="pause" label="Pause" onPress={pause} />
          </>
        )}
      </Layout>
      {overlay()}
    </>
  );
}

// A round that runs on this page, with whatever lies over it.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outcome } from '../../core/rules/rules.ts';
import { useShortcuts } from '../input/keys.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Picture } from './draw/picture.ts';
import type { Players } from './input/players.ts';
import { useControls } from './input/use-controls.ts';
import { useGamepads } from './input/use-gamepads.ts';
import { countdownAt } from './state/countdown.ts';
import { options } from './state/options.ts';
import type { Round, ShownGhost } from './state/round.ts';
import { namesOf, watchedIn } from './state/seats.ts';
import { usePausing } from './state/use-pausing.ts';
import { useScores } from './state/use-scores.ts';
import { Hint } from './ui/hint.tsx';
import { CameraButton, Layout } from './ui/layout.tsx';
import { PausePanel } from './ui/panels/pause-panel.tsx';
import { Announcement } from './ui/scoreboard.tsx';

type LiveRoundProps = {
  readonly round: Round;
  readonly ghost?: ShownGhost;
  /** The round waits behind this. */
  readonly startPanel?: VNode;
  /** For a gamepad's Start, at the start panel or the result. */
  readonly onStart: () => void;
  /** A button was pressed on a gamepad that has no seat. */
  readonly onJoin: (players: Players) => void;
  /** What shows under the scores and along the foot of the field, during the count or after it. */
  readonly prompts: (isCounting: boolean) => ComponentChildren;
  readonly footing?: (isCounting: boolean) => ComponentChildren;
  /** The pause panel's buttons, but for Resume. */
  readonly exits: ComponentChildren;
  readonly ending: (outcome: Outcome) => VNode;
};

export function LiveRound(props: LiveRoundProps): VNode {
  const { round, ghost, startPanel } = props;
  const { session, setup } = round;
  const seats = round.seats.value;
  const { view, outcome, isPaused } = useScores(session);
  const { count, pause, resume } = usePausing(round, !startPanel);
  const isUnderWay = !startPanel && !outcome;
  const isLive = isUnderWay && (!isPaused || count > 0);
  const picture = useMemo(() => new Picture(round.level), [round]);
  const { players, handlers } = useControls(round, picture, isLive);
  const togglePause = isLive ? pause : resume;

  useShortcuts({ ESCAPE: togglePause }, isUnderWay);
  useGamepads({
    seats,
    onLeave: pause,
    onStart: isUnderWay ? togglePause : props.onStart,
    // A result belongs to those who played. The gamepad can join the next round.
    onJoin: () => outcome || props.onJoin(players),
  });

  function overlay(): VNode {
    if (startPanel) return startPanel;
    if (outcome) return props.ending(outcome);
    if (!isLive) {
      return (
        <PausePanel seats={seats} onResume={resume}>
          {props.exits}
        </PausePanel>
      );
    }
    return (
      <>
        <Announcement countdown={countdownAt(view.tick, setup)} count={count} />
        <div class="buttons sheep-prompts">
          <Hint round={round} />
          {props.prompts(count > 0)}
        </div>
        <div class="sheep-footing">{props.footing?.(count > 0)}</div>
      </>
    );
  }

  return (
    <>
      <Layout
        show={round}
        ghost={ghost}
        picture={picture}
        handlers={handlers}
        names={namesOf(seats)}
        watched={watchedIn(seats)}
        camera={startPanel ? 'overhead' : options.value.camera}
        isCovered={!isLive}
      >
        {!startPanel && (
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

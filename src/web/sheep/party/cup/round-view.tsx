// A round of the cup, with whatever lies over it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CUP_ROUNDS } from '../../../../games/sheep/info.ts';
import { isOver } from '../../../../games/sheep/party/world.ts';
import { useGamepadButtons } from '../../../input/gamepads.ts';
import { useShortcuts, useWindowEvent } from '../../../input/keys.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { usePausing } from '../../state/use-pausing.ts';
import { EnterButton } from '../../ui/panels/result-panel.tsx';
import { PartyPicture } from '../draw/picture.ts';
import { useSteering } from '../input/use-steering.ts';
import { useRound } from '../shown-round.ts';
import { Field } from '../ui/field.tsx';
import { KeyLegend } from '../ui/key-legend.tsx';
import { Lesson } from '../ui/lesson.tsx';
import { OwnTouchPad } from '../ui/touch-pad.tsx';
import { keptCup, type CupRound } from './cup.ts';
import { nameOfSeat, pilotsIn } from './seats.ts';
import { StandingsPanel } from './standings-panel.tsx';

type RoundProps = {
  readonly round: CupRound;
  readonly onNext: (rounds: readonly (readonly number[])[]) => void;
  readonly onWatch: () => void;
  readonly onLeave: () => void;
};

function PausePanel({
  title,
  onResume,
  onLeave,
}: { readonly title: string } & Record<'onResume' | 'onLeave', () => void>): VNode {
  return (
    <Panel title={title} kind="sheep-overlay sheep-cup-pause">
      <Lesson />
      <div class="buttons">
        <button class="button" onClick={onLeave}>
          New cup
        </button>
        <EnterButton label="Play" onPress={onResume} />
      </div>
    </Panel>
  );
}

export function RoundView({ round, onNext, onWatch, onLeave }: RoundProps): VNode {
  const { session, shown } = round;
  const { players: seats, format } = keptCup.value;
  const { view, isPaused } = useRound(shown);
  // The first round of a cup waits behind the lesson.
  const { count, pause, resume } = usePausing(round, true, format.rounds.length > 0);
  const picture = useMemo(() => new PartyPicture(shown.floor, shown.animals), [shown]);
  const [pilots, hasEnded] = [pilotsIn(seats), isOver(view)];
  const isLive = !hasEnded && (!isPaused || count > 0);
  const toucher = pilots.find(({ player }) => seats[player]!.kind === 'touch')?.player;
  const touches = useSteering({
    pilots,
    isLive,
    isTurned: () => picture.isTurned,
    onSteer: (moves) => moves.forEach(({ player, ...controls }) => session.send(player, controls)),
  });
  const rounds = [...format.rounds, view.scores];
  const togglePause = isLive ? pause : resume;
  useShortcuts({ ESCAPE: togglePause }, !hasEnded);
  useGamepadButtons((button) => button === 'start' && (hasEnded ? onNext(rounds) : togglePause()));
  useWindowEvent('gamepaddisconnected', pause);

  return (
    <>
      <div class="sheep-round" inert={!isLive}>
        <Field
          round={shown}
          picture={picture}
          names={seats.map(nameOfSeat)}
          own={pilots.length === 1 ? pilots[0]!.player : undefined}
          canTurn
          count={count}
          buttons={<IconButton isLabelHidden icon="pause" label="Pause" onPress={pause} />}
        >
          <KeyLegend round={shown} pilots={pilots.filter(({ player }) => player !== toucher)} />
        </Field>
        {toucher !== undefined && <OwnTouchPad round={shown} player={toucher} touches={touches} />}
      </div>
      {hasEnded && (
        <StandingsPanel
          seats={seats}
          rounds={rounds}
          onNext={() => onNext(rounds)}
          onWatch={onWatch}
          record={round.record}
        />
      )}
      {!hasEnded && !isLive && (
        <PausePanel title={`Round ${rounds.length} of ${CUP_ROUNDS}`} onResume={resume} onLeave={onLeave} />
      )}
    </>
  );
}

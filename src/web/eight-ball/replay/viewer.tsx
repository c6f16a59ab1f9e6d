import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isShot } from '../../../games/eight-ball/moves.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { useGameKeys } from '../../input/keys.ts';
import { Hall } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { SharedEnding } from '../ui/panels/panels.tsx';
import type { Reel } from './replay-player.ts';
import { NO_SCORE, seatsOf } from '../state/seats.ts';
import type { NamedGame } from './sharing.ts';
import { mayStartAfresh, ownSitting, practiseFrom, type Sitting } from '../state/match.ts';
import { Tool } from '../ui/tools/tool.tsx';

function Transport({ reel }: { readonly reel: Reel }): VNode {
  const isPlaying = reel.motion.value === 'playing' && !(reel.isAtEnd && reel.state.phase.value.name === 'aiming');
  useGameKeys(({ key, repeat }) => {
    const action = new Map([
      ['p', () => reel.playOrPause()],
      [',', () => reel.stepBack()],
      ['.', () => reel.stepOn()],
    ]).get(key.toLowerCase());
    if (!repeat) action?.();
    return action !== undefined;
  });
  return (
    <>
      <Tool
        icon="previous"
        label="Back"
        longLabel="Back a shot"
        isEnabled={reel.place.value > 0}
        onPress={() => reel.stepBack()}
      />
      <Tool
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        onPress={() => reel.playOrPause()}
      />
      <Tool icon="next" label="Next" longLabel="Next shot" isEnabled={!reel.isAtEnd} onPress={() => reel.stepOn()} />
    </>
  );
}

function Counter({ reel: { record, place } }: { readonly reel: Reel }): VNode {
  const shotsIn = (count: number): number => record.moves.slice(0, count).filter(isShot).length;
  return (
    <span class="pool-counter">
      <span>Shot</span> {shotsIn(place.value)}/{shotsIn(Infinity)}
    </span>
  );
}

type ViewerProps = {
  readonly reel: Reel;
  readonly names: NamedGame['names'];
  readonly onLeave: (begin: () => Sitting) => void;
};

export function Viewer({ reel, names, onLeave }: ViewerProps): VNode {
  const { state } = reel;
  const [frame, phase, motion, last] = [state.shown.value, state.phase.value, reel.motion.value, state.lastShot.value];
  useEffect(() => reel.feed(), [reel, frame, phase, motion]);

  const tryShot = async (): Promise<void> => {
    if (await mayStartAfresh()) onLeave(() => practiseFrom(last?.before ?? frame));
  };
  const isSlow = phase.name === 'watching' && phase.playback.isReplay;
  return (
    <Hall
      state={state}
      seats={seatsOf(names, NO_SCORE, frame.standing.winner)}
      record={() => reel.record}
      isPaused={(motion === 'paused' && !isSlow) || isDialogOpen.value}
      onNew={() => onLeave(ownSitting)}
      options={<TableOptions />}
      clock={<Counter reel={reel} />}
      tools={() => <Transport reel={reel} />}
    >
      {reel.isAtEnd && phase.name === 'aiming' && (
        <SharedEnding
          onAgain={() => reel.restart()}
          onSlowly={last && (() => state.replay())}
          onTry={() => void tryShot()}
          onLeave={() => onLeave(ownSitting)}
        />
      )}
    </Hall>
  );
}

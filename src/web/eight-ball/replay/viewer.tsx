import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isShot } from '../../../games/eight-ball/moves.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { useGameKeys } from '../../input/keys.ts';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { SharedEnding } from '../ui/panels/panels.tsx';
import type { PoolReplayPlayer } from './replay-player.ts';
import { seatsInRecord } from '../state/seats.ts';
import { mayReplacePractice, ownFrame, practiseFrom, type LocalFrame } from '../state/match.ts';
import { Tool } from '../ui/tools/tool.tsx';

function ReplayControls({ replayPlayer }: { readonly replayPlayer: PoolReplayPlayer }): VNode {
  const isPlaying =
    replayPlayer.motion.value === 'playing' &&
    !(replayPlayer.isAtEnd && replayPlayer.state.phase.value.name === 'aiming');
  useGameKeys(({ key, repeat }) => {
    const action = new Map([
      ['p', () => replayPlayer.playOrPause()],
      [',', () => replayPlayer.stepBack()],
      ['.', () => replayPlayer.stepOn()],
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
        isEnabled={replayPlayer.place.value > 0}
        onPress={() => replayPlayer.stepBack()}
      />
      <Tool
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        onPress={() => replayPlayer.playOrPause()}
      />
      <Tool
        icon="next"
        label="Next"
        longLabel="Next shot"
        isEnabled={!replayPlayer.isAtEnd}
        onPress={() => replayPlayer.stepOn()}
      />
    </>
  );
}

function Counter({ replayPlayer: { record, place } }: { readonly replayPlayer: PoolReplayPlayer }): VNode {
  const shotsIn = (count: number): number => record.moves.slice(0, count).filter(isShot).length;
  return (
    <span class="pool-counter">
      <span>Shot</span> {shotsIn(place.value)}/{shotsIn(Infinity)}
    </span>
  );
}

type ViewerProps = {
  readonly replayPlayer: PoolReplayPlayer;
  readonly onLeave: (begin: () => LocalFrame) => void;
};

export function Viewer({ replayPlayer, onLeave }: ViewerProps): VNode {
  const { state } = replayPlayer;
  const [frame, phase, motion, last] = [
    state.shown.value,
    state.phase.value,
    replayPlayer.motion.value,
    state.lastShot.value,
  ];
  useEffect(() => replayPlayer.feed(), [replayPlayer, frame, phase, motion]);

  const tryShot = async (): Promise<void> => {
    if (await mayReplacePractice()) onLeave(() => practiseFrom(last?.before ?? frame));
  };
  const isSlow = phase.name === 'watching' && phase.animation.isReplay;
  return (
    <Layout
      state={state}
      seats={seatsInRecord(replayPlayer.record, frame.standing.winner)}
      record={() => replayPlayer.record}
      isPaused={(motion === 'paused' && !isSlow) || isDialogOpen.value}
      onNew={() => onLeave(ownFrame)}
      options={<TableOptions />}
      clock={<Counter replayPlayer={replayPlayer} />}
      tools={() => <ReplayControls replayPlayer={replayPlayer} />}
    >
      {replayPlayer.isAtEnd && phase.name === 'aiming' && (
        <SharedEnding
          onAgain={() => replayPlayer.restart()}
          onSlowly={last && (() => state.replay())}
          onTry={() => void tryShot()}
          onLeave={() => onLeave(ownFrame)}
        />
      )}
    </Layout>
  );
}

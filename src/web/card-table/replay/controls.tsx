// The controls of a replay, and their keys.
import type { VNode } from 'preact';
import { timeTaken } from '../../../core/session/clock.ts';
import { counted } from '../../../core/text/text.ts';
import type { KeyRow } from '../../ui/forms/fields.tsx';
import { Icon, type IconName } from '../../ui/icons.tsx';
import { keepFocus, useGameKeys } from '../../input/keys.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { SPEEDS, type CardReplayPlayer } from './replay-player.ts';

const LEAP = 10;

export const REPLAY_KEYS: readonly KeyRow[] = [
  [['Space', 'P'], 'Play or pause'],
  [['←', '→'], 'A move back, or on'],
  [['PgUp', 'PgDn'], 'Ten moves back, or on'],
  [['Home', 'End'], 'To the start, or the end'],
  [['−', '+'], 'Slower, or faster'],
];

const playOrPause = (replayPlayer: CardReplayPlayer): void =>
  replayPlayer.isPlaying.peek() ? replayPlayer.pause() : replayPlayer.play();

function useReplayKeys(replayPlayer: CardReplayPlayer): void {
  const speedUp = (by: number): void => {
    const speed = replayPlayer.speed.peek();
    replayPlayer.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  };
  // P , and . are those of pool's replays.
  const actions: readonly (readonly [keys: readonly string[], act: (isHeld: boolean) => unknown])[] = [
    [[' ', 'p', 'P'], (isHeld) => isHeld || playOrPause(replayPlayer)],
    [['ArrowLeft', ','], () => replayPlayer.step(-1)],
    [['ArrowRight', '.'], () => replayPlayer.step(1)],
    [['PageUp'], () => replayPlayer.step(-LEAP)],
    [['PageDown'], () => replayPlayer.step(LEAP)],
    [['Home'], () => replayPlayer.seek(0)],
    [['End'], () => replayPlayer.seek(Infinity)],
    [['-'], () => speedUp(-1)],
    [['+', '='], () => speedUp(1)],
  ];
  useGameKeys(({ key, repeat }) => {
    const act = actions.find(([keys]) => keys.includes(key))?.[1];
    act?.(repeat);
    return act !== undefined;
  });
}

type ButtonProps = {
  readonly icon: IconName;
  readonly label: string;
  readonly isEnabled?: boolean;
  readonly onPress: () => void;
};

function Button({ icon, label, isEnabled = true, onPress }: ButtonProps): VNode {
  return (
    <button
      class="tool"
      aria-label={label}
      title={label}
      aria-disabled={!isEnabled}
      onMouseDown={keepFocus}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}

export function ReplayControls({ replayPlayer }: { readonly replayPlayer: CardReplayPlayer }): VNode {
  const { view, moveCount } = useSnapshot(replayPlayer);
  const [isPlaying, speed, length] = [
    replayPlayer.isPlaying.value,
    replayPlayer.speed.value,
    replayPlayer.record.moves.length,
  ];
  const time = timeTaken(replayPlayer.clock.elapsed());
  useReplayKeys(replayPlayer);
  return (
    <div class="transport" role="group" aria-label="Replay">
      <Button icon="previous" label="Back a move" isEnabled={moveCount > 0} onPress={() => replayPlayer.step(-1)} />
      <Button
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : replayPlayer.isAtEnd ? 'Watch again' : 'Play'}
        onPress={() => playOrPause(replayPlayer)}
      />
      <Button icon="next" label="Next move" isEnabled={!replayPlayer.isAtEnd} onPress={() => replayPlayer.step(1)} />
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={`Move ${moveCount} of ${length}, ${time}, ${counted(view.score, 'point')}`}
        min={0}
        max={length}
        value={moveCount}
        // A replay that ran on would pull the slider from under the hand, and talk over a screen reader.
        onFocus={() => replayPlayer.pause()}
        onInput={({ currentTarget }) => replayPlayer.step(currentTarget.valueAsNumber - replayPlayer.place)}
        // A focused field keeps the game's keys to itself, and this one has no use for Space.
        onKeyDown={(event) => {
          if (event.key === ' ' && !event.repeat) playOrPause(replayPlayer);
        }}
      />
      <span class="transport-place" aria-hidden="true">
        {moveCount}/{length} · {time}
      </span>
      <button
        class="tool transport-speed"
        aria-label={`Speed ${speed}×`}
        title="Speed"
        onMouseDown={keepFocus}
        onClick={() => replayPlayer.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!)}
      >
        {speed}×
      </button>
    </div>
  );
}

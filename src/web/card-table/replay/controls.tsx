// The controls of a replay, and their keys.
import type { VNode } from 'preact';
import { timeTaken } from '../../../core/session/clock.ts';
import { counted } from '../../../core/text/text.ts';
import type { KeyRow } from '../../ui/forms/fields.tsx';
import { Icon, type IconName } from '../../ui/icons.tsx';
import { keepFocus, useGameKeys } from '../../input/keys.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { SPEEDS, type Showing } from './replay-player.ts';

const LEAP = 10;

export const TRANSPORT_KEYS: readonly KeyRow[] = [
  [['Space', 'P'], 'Play or pause'],
  [['←', '→'], 'A move back, or on'],
  [['PgUp', 'PgDn'], 'Ten moves back, or on'],
  [['Home', 'End'], 'To the start, or the end'],
  [['−', '+'], 'Slower, or faster'],
];

const playOrPause = (showing: Showing): void => (showing.isPlaying.peek() ? showing.pause() : showing.play());

function useTransportKeys(showing: Showing): void {
  const speedUp = (by: number): void => {
    const speed = showing.speed.peek();
    showing.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  };
  // P , and . are those of pool's replays.
  const actions: readonly (readonly [keys: readonly string[], act: (isHeld: boolean) => unknown])[] = [
    [[' ', 'p', 'P'], (isHeld) => isHeld || playOrPause(showing)],
    [['ArrowLeft', ','], () => showing.step(-1)],
    [['ArrowRight', '.'], () => showing.step(1)],
    [['PageUp'], () => showing.step(-LEAP)],
    [['PageDown'], () => showing.step(LEAP)],
    [['Home'], () => showing.seek(0)],
    [['End'], () => showing.seek(Infinity)],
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

export function Transport({ showing }: { readonly showing: Showing }): VNode {
  const { view, moveCount } = useSnapshot(showing);
  const [isPlaying, speed, length] = [showing.isPlaying.value, showing.speed.value, showing.record.moves.length];
  const time = timeTaken(showing.clock.elapsed());
  useTransportKeys(showing);
  return (
    <div class="transport" role="group" aria-label="Replay">
      <Button icon="previous" label="Back a move" isEnabled={moveCount > 0} onPress={() => showing.step(-1)} />
      <Button
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : showing.isAtEnd ? 'Watch again' : 'Play'}
        onPress={() => playOrPause(showing)}
      />
      <Button icon="next" label="Next move" isEnabled={!showing.isAtEnd} onPress={() => showing.step(1)} />
      <input
        type="range"
        aria-label="Place in the game"
        aria-valuetext={`Move ${moveCount} of ${length}, ${time}, ${counted(view.score, 'point')}`}
        min={0}
        max={length}
        value={moveCount}
        // A replay that ran on would pull the slider from under the hand, and talk over a screen reader.
        onFocus={() => showing.pause()}
        onInput={({ currentTarget }) => showing.step(currentTarget.valueAsNumber - showing.place)}
        // A focused field keeps the game's keys to itself, and this one has no use for Space.
        onKeyDown={(event) => {
          if (event.key === ' ' && !event.repeat) playOrPause(showing);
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
        onClick={() => showing.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!)}
      >
        {speed}×
      </button>
    </div>
  );
}

import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import type { ShotClockReading } from '../../../protocol/games/eight-ball.ts';
import { playSound, type Sound } from '../../audio/sound.ts';
import { isBossNear } from '../ui/boss.tsx';

const REDRAW_MS = 200;
const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;
const TICK: Sound = [0.5, 0, 1050, 0, 0.02, 0.04];

type ShotClockProps = {
  readonly read: () => ShotClockReading | null;
  readonly wholeSeconds: number;
  /** Whether its last seconds are heard. */
  readonly ticks: boolean;
};

/** A ring that drains. It keeps its place while a bot plays, so that the words beside it stay still. */
export function ShotClock({ read, wholeSeconds, ticks }: ShotClockProps): VNode {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const clock = read();
  const isRunning = clock?.isRunning === true;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => redraw(), REDRAW_MS);
    return () => clearInterval(timer);
  }, [isRunning]);

  const seconds = Math.ceil((clock?.ms ?? 0) / 1000);
  useEffect(() => {
    if (isRunning && ticks && seconds > 0 && seconds <= TICKING_SECONDS && !isBossNear.peek()) playSound(TICK);
  }, [seconds]);

  if (!clock) return <span class="pool-clock idle" />;
  return (
    <span
      class={`pool-clock ${isRunning ? (seconds <= Math.min(URGENT_SECONDS, wholeSeconds / 3) ? 'urgent' : '') : 'stopped'}`}
      style={{ '--left': `${clock.ms / 10 / wholeSeconds}%` }}
      role="timer"
      aria-label={isRunning ? 'Seconds left for this shot' : 'Seconds left for this shot, stopped'}
    >
      {seconds}
    </span>
  );
}

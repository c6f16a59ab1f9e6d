/** The passing of time, handed in by the host. Rules never see it, and tests replace it. */
export interface Timers {
  /** Milliseconds since any fixed moment. */
  now(): number;
  /** Calls `action` once, and returns a function that cancels the call. */
  after(ms: number, action: () => void): () => void;
}

/** A game's clock, as a screen sees it. */
export interface Clock {
  /** Milliseconds of play so far. */
  elapsed(): number;
  /** Milliseconds until the game times out, or undefined with no limit. */
  remaining(): number | undefined;
  pause(): void;
  resume(): void;
}

type Alarm = { readonly ms: number; readonly ring: () => void };

/** A clock that starts paused, and rings its alarm when that much play has passed. */
export class GameClock implements Clock {
  readonly #timers: Timers;
  readonly #alarm: Alarm | undefined;
  #banked: number;
  #runningSince: number | undefined;
  #cancelAlarm: (() => void) | undefined;

  constructor(timers: Timers, elapsed = 0, alarm?: Alarm) {
    this.#timers = timers;
    this.#banked = elapsed;
    this.#alarm = alarm;
  }

  elapsed(): number {
    const running = this.#runningSince === undefined ? 0 : Math.max(0, this.#timers.now() - this.#runningSince);
    return Math.min(Math.round(this.#banked + running), this.#alarm?.ms ?? Infinity);
  }

  remaining(): number | undefined {
    return this.#alarm && this.#alarm.ms - this.elapsed();
  }

  pause(): void {
    this.#banked = this.elapsed();
    this.#runningSince = undefined;
    this.#cancelAlarm?.();
  }

  resume(): void {
    if (this.#runningSince !== undefined) return;
    this.#runningSince = this.#timers.now();
    this.#setAlarm();
  }

  #setAlarm(): void {
    const alarm = this.#alarm;
    if (!alarm) return;
    // A timer may fire a little early, so the clock has the last word.
    const check = (): void => (this.remaining() === 0 ? alarm.ring() : this.#setAlarm());
    this.#cancelAlarm = this.#timers.after(alarm.ms - this.elapsed(), check);
  }
}

/** "9:05", or "1:09:05" from an hour up. */
export function clockFace(seconds: number): string {
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(seconds)}`;
}

/** The face of a clock that has run for `ms`. */
export const timeTaken = (ms: number): string => clockFace(Math.floor(ms / 1000));

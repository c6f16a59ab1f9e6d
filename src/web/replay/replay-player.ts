import { signal, type Signal } from '@preact/signals';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** A finished game that can be played, stopped and wound either way. A game adds what a place is, and shows it. */
export abstract class ReplayPlayer {
  /** From 0 to `length`. */
  readonly place: Signal<number> = signal(0);
  readonly isPlaying: Signal<boolean> = signal(false);
  readonly speed: Signal<number> = signal(1);
  abstract readonly length: number;
  /** What one step passes over, such as "shot". */
  abstract readonly stepName: string;

  /** The place and the length, in a few words. */
  abstract get placeText(): string;

  /** Jumps to a place. */
  protected abstract show(place: number): void;

  /** Makes the game go on or stand still, as `isPlaying` and `speed` now say. */
  protected abstract run(): void;

  get isAtEnd(): boolean {
    return this.place.value === this.length;
  }

  /** From the start, if it has ended. */
  play(): void {
    if (this.isAtEnd) this.seek(0);
    this.isPlaying.value = !this.isAtEnd;
    this.run();
  }

  pause(): void {
    this.isPlaying.value = false;
    this.run();
  }

  playOrPause(): void {
    if (this.isPlaying.peek()) this.pause();
    else this.play();
  }

  /** It plays on from there, if it was playing. */
  seek(wanted: number): void {
    const place = Math.min(Math.max(wanted, 0), this.length);
    this.show(place);
    this.reach(place);
  }

  step(count: number): void {
    this.pause();
    this.seek(this.place.peek() + count);
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.run();
  }

  /** Notes that the game has come to a place. */
  protected reach(place: number): void {
    this.place.value = place;
    if (this.isAtEnd) this.isPlaying.value = false;
    this.run();
  }
}

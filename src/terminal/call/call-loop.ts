// What every call does, through a door or to a server: it plays keys in order, keeps the time, and paints each change.
import type { Timers } from '../../core/session/clock.ts';
import { KeyReader, type Key } from '../ansi/keys.ts';
import { ScreenPainter, type EncodedScreen } from '../ansi/painter.ts';
import { withNewClock } from '../screens/draw.ts';
import type { CallScene } from '../screens/scene.ts';
import type { Line } from './line.ts';
import type { Navigation } from './navigation.ts';
import { TimeLimits, type Limits, type TimeReading } from './time-limits.ts';

/** How many keys wait while a deal is on its way, or for the sysop's shell to end. */
export const MOST_WAITING_KEYS = 1000;

/** A `tick` is a wake-up at which nothing but the time has changed. */
export type UpdateCause = 'change' | 'tick';

export abstract class CallLoop {
  protected readonly time: TimeLimits;
  protected readonly painter: ScreenPainter | undefined;
  protected readonly typed: (readonly [Key, string])[] = [];
  protected isPressing = false;
  protected hasEnded = false;
  readonly #line: Line | undefined;
  readonly #timers: Timers;
  readonly #reader: KeyReader;
  #ending: { readonly done: () => void; readonly failed: (fault: unknown) => void } | undefined;
  #drawn: (EncodedScreen & { readonly time: TimeReading }) | undefined;
  #cancelWaking: (() => void) | undefined;

  /** There is no `line` when a sysop view reads the keys and paints. */
  constructor(line: Line | undefined, timers: Timers, limits: Limits) {
    this.#line = line;
    this.#timers = timers;
    this.time = new TimeLimits(timers, limits);
    this.#reader = new KeyReader(timers, (key, text) => this.take(key, text));
    this.painter = line && new ScreenPainter(line, () => this.encodedScreen());
  }

  protected abstract readonly navigation: Navigation | undefined;
  /** Undefined while a screen shows that has no clock. */
  abstract readonly scene: CallScene | undefined;
  /** While it is true, keys wait. */
  protected abstract readonly isHeld: boolean;
  protected abstract take(key: Key, text: string): void;
  protected abstract press(key: Key, text: string): Promise<void> | void;
  protected abstract update(cause?: UpdateCause): void;
  protected abstract draw(): EncodedScreen;
  protected abstract hangUp(): void;
  protected abstract endAfterFault(): void;

  /** Settles when the caller has left or hung up, with every session closed and every timer cancelled. */
  run(): Promise<void> {
    return new Promise((done, failed) => {
      this.#ending = { done, failed };
      this.update();
      this.#line?.listen({
        receive: (bytes) => {
          if (!this.hasEnded) this.#reader.feed(bytes);
        },
        hangUp: () => this.hangUp(),
      });
    });
  }

  protected get hasBegun(): boolean {
    return this.#ending !== undefined;
  }

  protected get gameLeft(): number | undefined {
    return this.navigation?.isPlaying ? this.navigation.play?.session.clock.remaining() : undefined;
  }

  /** One key at a time, each after the last has had its effect: no key is dropped or meets a stale table. */
  protected async pressAll(): Promise<void> {
    if (this.isPressing) return;
    this.isPressing = true;
    try {
      const canPress = (): boolean => this.typed.length > 0 && !this.isHeld && !this.hasEnded;
      while (canPress()) {
        await this.press(...this.typed.shift()!);
        this.isPressing = canPress();
        this.update();
      }
    } catch (fault) {
      this.#ending?.failed(fault);
      this.endAfterFault();
    }
    this.isPressing = false;
  }

  /** At a tick only the clock is drawn again, if that is enough. A thinking caller then costs next to nothing. */
  protected repaint(cause: UpdateCause, wakeInMs: number): void {
    const [drawn, scene] = [this.#drawn, cause === 'tick' && this.scene];
    const screen = scene && drawn && drawn.time.warning === scene.time.warning && withNewClock(drawn.screen, scene);
    this.#drawn = screen ? { screen, charset: drawn.charset, time: scene.time } : undefined;
    this.painter?.paint();
    this.#cancelWaking?.();
    this.#cancelWaking = this.#timers.after(wakeInMs, () => this.update('tick'));
  }

  protected encodedScreen(): EncodedScreen {
    return (this.#drawn ??= { ...this.draw(), time: this.time.read(this.gameLeft) });
  }

  /** `leave` closes what the caller has open, before the last screen is drawn. */
  protected end(hasHungUp: boolean, leave: () => void): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.#cancelWaking?.();
    this.#reader.stop();
    this.#drawn = undefined;
    leave();
    this.painter?.finish({ hasHungUp });
    this.#ending?.done();
  }
}

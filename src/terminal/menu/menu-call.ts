// A whole call to a server: it reads keys from the line, sends a silent caller away, and paints each change.
import type { Timers } from '../../core/session/clock.ts';
import { KeyReader, type Key } from '../ansi/keys.ts';
import type { Line } from '../call/line.ts';
import { ScreenPainter, type EncodedScreen } from '../ansi/painter.ts';
import { HEIGHT, type Screen } from '../ansi/screen.ts';
import { drawScene, withNewClock } from '../screens/draw.ts';
import type { CallScene } from '../screens/scene.ts';
import { TimeLimits, type TimeReading } from '../call/time-limits.ts';
import { Menu, type MenuHost } from './menu.ts';
import { drawFarewell, drawPlace, drawTooSmall, LEAST_COLUMNS, type WindowSize } from './screens/draw.ts';

type MenuCallSetup = MenuHost & {
  readonly line: Line;
  readonly timers: Timers;
  readonly idleSeconds: number;
};

const IDLE_WARNING = 'Are you still there? Press a key, or the line will be closed.';
const IDLE_FAREWELL = 'No key was pressed for too long, so the line is closed.';

/** How many keys wait while a deal or a score is on its way. */
const MOST_WAITING_KEYS = 1000;

export class MenuCall {
  readonly #setup: MenuCallSetup;
  readonly #menu: Menu;
  readonly #time: TimeLimits;
  readonly #reader: KeyReader;
  readonly #painter: ScreenPainter;
  readonly #typed: (readonly [Key, string])[] = [];
  #ending: { readonly done: () => void; readonly failed: (fault: unknown) => void } | undefined;
  #drawn: { readonly screen: Screen; readonly time: TimeReading } | undefined;
  /** The size of a window that is too small, until it grows or the caller presses a key. */
  #smallWindow: WindowSize | undefined;
  #isPressing = false;
  #hasEnded = false;
  #cancelWaking: (() => void) | undefined;

  constructor(setup: MenuCallSetup) {
    const { timers, line, idleSeconds } = setup;
    this.#setup = setup;
    this.#menu = new Menu(setup, () => this.#update());
    this.#time = new TimeLimits(timers, { secondsLeft: null, idleSeconds, idleWarning: IDLE_WARNING });
    this.#reader = new KeyReader(timers, (key, text) => this.#take(key, text));
    this.#painter = new ScreenPainter(line, () => this.#encodedScreen());
  }

  /** Settles when the caller has left or hung up, with every session closed and every timer cancelled. */
  run(): Promise<void> {
    return new Promise((done, failed) => {
      this.#ending = { done, failed };
      this.#update();
      this.#setup.line.listen({
        receive: (bytes) => {
          if (!this.#hasEnded) this.#reader.feed(bytes);
        },
        hangUp: () => this.#end({ hasHungUp: true }),
      });
    });
  }

  /** 0 means unknown. A terminal may have cut or moved anything, so all is drawn again. */
  resize(size: WindowSize): void {
    const isShort = (length: number, least: number): boolean => length > 0 && length < least;
    this.#smallWindow = isShort(size.columns, LEAST_COLUMNS) || isShort(size.rows, HEIGHT) ? size : undefined;
    this.#painter.forget();
    if (this.#ending) this.#update();
  }

  /** Ends the call, with a sentence that says why. */
  dismiss(why: string): void {
    this.#end({ why });
  }

  #take(key: Key, text: string): void {
    this.#time.noteKey();
    if (key === 'redraw' || this.#smallWindow) {
      this.#smallWindow = undefined;
      this.#painter.forget();
      return this.#update();
    }
    if (this.#typed.length < MOST_WAITING_KEYS) this.#typed.push([key, text]);
    if (this.#isPressing) return;
    this.#pressAll().catch((fault: unknown) => {
      this.#ending?.failed(fault);
      this.dismiss('Coverdisk met a fault of its own. Please call again.');
    });
  }

  /** One key at a time, each after the last has had its effect. */
  async #pressAll(): Promise<void> {
    this.#isPressing = true;
    while (this.#typed.length > 0 && !this.#hasEnded) {
      await this.#menu.press(...this.#typed.shift()!);
      this.#update();
    }
    this.#isPressing = false;
  }

  get #gameLeft(): number | undefined {
    const { navigation } = this.#menu;
    return navigation?.isPlaying ? navigation.play?.session.clock.remaining() : undefined;
  }

  /** For the door's own screens, while they show. */
  #scene(time: TimeReading): CallScene | undefined {
    const { navigation, account } = this.#menu;
    if (!navigation || !account || this.#smallWindow || navigation.isLeaving || !(navigation.play ?? navigation.page))
      return undefined;
    return { navigation, time, names: { caller: account.name, registeredTo: undefined } };
  }

  /** A `tick` is a wake-up at which nothing but the time has changed, so only the clock is drawn again. */
  #update(cause: 'change' | 'tick' = 'change'): void {
    if (this.#hasEnded) return;
    if (this.#menu.hasLeft) return this.#end({});
    if (this.#time.dismissal()) return this.dismiss(IDLE_FAREWELL);
    const time = this.#time.read(this.#gameLeft);
    const [drawn, scene] = [this.#drawn, this.#scene(time)];
    const isTick = cause === 'tick' && scene && drawn && drawn.time.warning === time.warning;
    const screen = isTick && withNewClock(drawn.screen, scene);
    this.#drawn = screen ? { screen, time } : undefined;
    this.#painter.paint();
    this.#cancelWaking?.();
    this.#cancelWaking = this.#setup.timers.after(this.#time.untilChange(this.#gameLeft), () => this.#update('tick'));
  }

  #draw(time: TimeReading): Screen {
    if (this.#smallWindow) return drawTooSmall(this.#smallWindow);
    const scene = this.#scene(time);
    return scene ? drawScene(scene) : drawPlace(this.#menu, time.warning, this.#setup.longestName);
  }

  #encodedScreen(): EncodedScreen {
    const time = this.#time.read(this.#gameLeft);
    this.#drawn ??= { screen: this.#draw(time), time };
    return { screen: this.#drawn.screen, charset: this.#menu.look.charset };
  }

  #end({ why, hasHungUp = false }: { readonly why?: string; readonly hasHungUp?: boolean }): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#cancelWaking?.();
    this.#reader.stop();
    this.#menu.leave();
    if (!hasHungUp) this.#drawn = { screen: drawFarewell(this.#menu.look, why), time: this.#time.read() };
    this.#painter.finish({ hasHungUp });
    this.#ending?.done();
  }
}

// A whole call: it reads keys from the line, keeps the time limits, and paints each change.
import type { Timers } from '../../core/session/clock.ts';
import { Chat } from '../sysop/chat.ts';
import { KeyReader, type Key } from '../ansi/keys.ts';
import type { Line } from './line.ts';
import { ScreenPainter, type EncodedScreen } from '../ansi/painter.ts';
import { drawScene, withNewClock } from '../screens/draw.ts';
import type { Hold, Names, CallScene } from '../screens/scene.ts';
import { SysopView, type SysopControls, type SysopTerminal } from '../sysop/sysop-view.ts';
import { TimeLimits, type Limits, type TimeReading } from './time-limits.ts';
import { Navigation, type NavigationHost } from './navigation.ts';

export type CallSetup = NavigationHost & {
  readonly line: Line;
  readonly timers: Timers;
  readonly names: Names;
  readonly limits: Limits;
  /** Present only when the line is the sysop's own keyboard. It brings the sysop's keys. */
  readonly local?: Omit<SysopTerminal, 'line'>;
};

const CLOSING_WAIT_MS = 5000;
/** After a hang-up, keys that were typed ahead get this long to be played. */
const HANG_UP_WAIT_MS = 500;
/** How many keys wait for the sysop's shell to end. */
const MOST_HELD_KEYS = 1000;

export class Call {
  readonly #setup: CallSetup;
  readonly #navigation: Navigation;
  readonly #time: TimeLimits;
  readonly #reader: KeyReader;
  /** A local caller has a sysop view in its place. */
  readonly #painter: ScreenPainter | undefined;
  /** Each with what to call when it closes. */
  readonly #sysopViews = new Map<SysopView, () => void>();
  #ending: { readonly done: () => void; readonly failed: (fault: unknown) => void } | undefined;
  #drawn: (EncodedScreen & { readonly time: TimeReading }) | undefined;
  #hold: Hold | undefined;
  #typed: Key[] = [];
  #isPressing = false;
  #hungUpAt: number | undefined;
  #hasEnded = false;
  /** The closing screen that shows, and since when. */
  #closing: { readonly screen: unknown; readonly since: number } | undefined;
  #cancelWaking: (() => void) | undefined;

  constructor(setup: CallSetup) {
    this.#setup = setup;
    this.#navigation = new Navigation(setup, () => this.#update());
    this.#time = new TimeLimits(setup.timers, setup.limits);
    this.#reader = new KeyReader(setup.timers, (key, text) => this.#take(key, text));
    this.#painter = setup.local ? undefined : new ScreenPainter(setup.line, () => this.#encodedScreen());
  }

  get scene(): CallScene {
    return {
      navigation: this.#navigation,
      names: this.#setup.names,
      time: this.#time.read(this.#gameLeft),
      hold: this.#hold,
    };
  }

  /** Settles when the caller has left or hung up, with every session closed and every timer cancelled. */
  run(): Promise<void> {
    const { line, local } = this.#setup;
    return new Promise((done, failed) => {
      this.#ending = { done, failed };
      this.#update();
      if (local) {
        const player = { play: this.#take.bind(this), onLeave: () => this.#hangUp() };
        return this.#openSysopView({ ...local, line }, player, () => {});
      }
      line.listen({
        receive: (bytes) => {
          if (!this.#hasEnded) this.#reader.feed(bytes);
        },
        hangUp: () => this.#hangUp(),
      });
    });
  }

  /** Lets the sysop watch, with the sysop's keys. Settles when they leave, or the call ends. */
  attach(terminal: SysopTerminal): Promise<void> {
    return new Promise((closed) => (this.#hasEnded ? closed() : this.#openSysopView(terminal, {}, closed)));
  }

  #openSysopView(terminal: SysopTerminal, own: Partial<SysopControls>, onClose: () => void): void {
    const controls: SysopControls = {
      scene: () => this.scene,
      encodedScreen: () => this.#encodedScreen(),
      hold: (hold) => this.#setHold(hold),
      dismiss: () => {
        this.#navigation.leave('closing', 'sysop');
        this.#update();
      },
      noteKey: () => {
        this.#time.noteKey();
        this.#update();
      },
      onLeave: () => this.#closeSysopView(sysopView),
      ...own,
    };
    const sysopView = new SysopView(terminal, controls, this.#setup.timers);
    this.#sysopViews.set(sysopView, onClose);
    sysopView.open();
  }

  #closeSysopView(sysopView: SysopView): void {
    sysopView.close();
    this.#sysopViews.get(sysopView)?.();
    this.#sysopViews.delete(sysopView);
  }

  #setHold(hold: Hold | undefined): void {
    this.#hold = hold;
    const clock = this.#navigation.play?.session.clock;
    if (hold) this.#time.pause({ waitsForKeys: hold instanceof Chat });
    else {
      this.#time.resume();
      clock?.resume();
    }
    this.#update();
    this.#startPressing();
  }

  #hangUp(): void {
    this.#hungUpAt ??= this.#setup.timers.now();
    this.#update();
  }

  #take(key: Key, text: string): void {
    this.#time.noteKey();
    if (key === 'redraw') this.#painter?.forget();
    else if (this.#hold instanceof Chat) this.#hold.type('caller', key, text);
    else if (!this.#hold || this.#typed.length < MOST_HELD_KEYS) this.#typed.push(key);
    if (this.#hold || key === 'redraw') this.#update();
    else this.#startPressing();
  }

  #startPressing(): void {
    if (this.#isPressing) return;
    this.#pressAll().catch((fault: unknown) => {
      this.#ending?.failed(fault);
      this.#end();
    });
  }

  /** One key at a time, each after the session has answered the last: no key is dropped or meets a stale table. */
  async #pressAll(): Promise<void> {
    this.#isPressing = true;
    while (this.#typed.length > 0 && !this.#hold && !this.#hasEnded) {
      await this.#navigation.press(this.#typed.shift()!);
      this.#update();
    }
    this.#isPressing = false;
    if (this.#hungUpAt !== undefined) this.#update();
  }

  get #gameLeft(): number | undefined {
    return this.#navigation.isPlaying ? this.#navigation.play?.session.clock.remaining() : undefined;
  }

  /** When the closing screen that now shows has had its time. The high scores get theirs once they have come. */
  #closingEndsAt(): number {
    const { place, highScores } = this.#navigation;
    if (this.#hold || (place !== 'scores' && place !== 'closing')) {
      this.#closing = undefined;
      return Infinity;
    }
    const screen = place === 'scores' ? highScores : place;
    if (!this.#closing || this.#closing.screen !== screen) this.#closing = { screen, since: this.#setup.timers.now() };
    return this.#closing.since + CLOSING_WAIT_MS;
  }

  /** Brings every screen up to date. A `tick` is a wake-up at which nothing but the time has changed. */
  #update(cause: 'change' | 'tick' = 'change'): void {
    if (this.#hasEnded) return;
    const { timers } = this.#setup;
    const navigation = this.#navigation;
    const { place } = navigation;
    const dismissal = this.#time.dismissal();
    if (dismissal && (!navigation.isLeaving || this.#hold)) navigation.leave('closing', dismissal);
    if (navigation.dismissal) this.#hold = undefined;
    // Also stops a game whose deal was on its way when the hold began.
    if (this.#hold) navigation.play?.session.clock.pause();
    if (timers.now() >= this.#closingEndsAt()) navigation.passClosing();

    const goneAt = (this.#hungUpAt ?? Infinity) + (this.#isPressing ? HANG_UP_WAIT_MS : 0);
    const isTick = cause === 'tick' && place === navigation.place && !dismissal;
    this.#drawn = isTick ? this.#ticked() : undefined;
    if (navigation.place === 'gone' || timers.now() >= goneAt) return this.#end();
    this.#painter?.paint();
    for (const sysopView of this.#sysopViews.keys()) sysopView.paint();

    const untilChange = navigation.isLeaving && !this.#hold ? Infinity : this.#time.untilChange(this.#gameLeft);
    const wait = Math.min(untilChange, Math.min(goneAt, this.#closingEndsAt()) - timers.now());
    this.#cancelWaking?.();
    this.#cancelWaking = timers.after(wait, () => this.#update('tick'));
  }

  /** The last screen with only its clock drawn again, if that is enough. A thinking caller then costs next to nothing. */
  #ticked(): (EncodedScreen & { readonly time: TimeReading }) | undefined {
    const [drawn, { scene }] = [this.#drawn, this];
    if (!drawn || drawn.time.warning !== scene.time.warning) return undefined;
    const screen = withNewClock(drawn.screen, scene);
    return screen && { screen, charset: drawn.charset, time: scene.time };
  }

  #encodedScreen(): EncodedScreen {
    if (this.#drawn) return this.#drawn;
    const { scene } = this;
    this.#drawn = { screen: drawScene(scene), charset: this.#navigation.look.charset, time: scene.time };
    return this.#drawn;
  }

  #end(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#cancelWaking?.();
    this.#reader.stop();
    this.#navigation.leave('gone');
    this.#hold = this.#drawn = undefined;
    this.#painter?.finish({ hasHungUp: this.#hungUpAt !== undefined });
    for (const sysopView of this.#sysopViews.keys()) this.#closeSysopView(sysopView);
    this.#ending?.done();
  }
}

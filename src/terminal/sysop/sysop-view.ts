// The sysop's own screen and keyboard on one call, with the five keys of the manual.
import type { Timers } from '../../core/session/clock.ts';
import type { Charset } from '../ansi/charset.ts';
import { Chat } from './chat.ts';
import { KeyReader, type Key, type KeyListener } from '../ansi/keys.ts';
import type { Line } from '../call/line.ts';
import { ScreenPainter, type EncodedScreen } from '../ansi/painter.ts';
import type { Hold, CallScene } from '../screens/scene.ts';
import { drawSysopView } from '../screens/sysop.ts';

export type SysopTerminal = {
  readonly line: Line;
  readonly rows: () => number;
  /** Without one, the terminal is drawn on as the caller's is. */
  readonly charset?: Charset;
  /** Gives the terminal to a shell, and settles when that ends. It never rejects. */
  readonly shell: () => Promise<void>;
};

/** What a sysop view may do with its call. */
export type SysopControls = {
  readonly scene: () => CallScene;
  readonly encodedScreen: () => EncodedScreen;
  /** Stops the caller's clocks for a hold, or starts them again. */
  readonly hold: (hold: Hold | undefined) => void;
  readonly dismiss: () => void;
  /** Shows a change in the chat. */
  readonly noteKey: () => void;
  /** Present when the sysop is the player too. */
  readonly play?: KeyListener;
  /** The sysop has gone from the sysop view. */
  readonly onLeave: () => void;
};

export class SysopView {
  readonly #terminal: SysopTerminal;
  readonly #call: SysopControls;
  readonly #painter: ScreenPainter;
  readonly #reader: KeyReader;
  #showsCaller = true;
  #showsKeys = false;
  #isInShell = false;
  #isClosed = false;
  /** The hold that this sysop view began. */
  #hold: Hold | undefined;

  constructor(terminal: SysopTerminal, call: SysopControls, timers: Timers) {
    this.#terminal = terminal;
    this.#call = call;
    this.#painter = new ScreenPainter(terminal.line, () => this.#encodedScreen());
    this.#reader = new KeyReader(timers, (key, text) => this.#press(key, text), 'sysop');
  }

  open(): void {
    this.paint();
    this.#terminal.line.listen({
      receive: (bytes) => {
        if (!this.#isClosed) this.#reader.feed(bytes);
      },
      hangUp: () => this.#leave(),
    });
  }

  paint(): void {
    this.#painter.paint();
  }

  close(): void {
    this.#isClosed = true;
    this.#reader.stop();
    if (!this.#isInShell) this.#painter.finish({ hasHungUp: false });
  }

  #encodedScreen(): EncodedScreen | undefined {
    if (this.#isInShell) return undefined;
    const { screen, charset } = this.#call.encodedScreen();
    const view = {
      showsCaller: this.#showsCaller,
      showsKeys: this.#showsKeys,
      isPlayer: this.#call.play !== undefined,
      rows: this.#terminal.rows(),
    };
    return {
      screen: drawSysopView(screen, this.#call.scene(), view),
      charset: charset === 'ascii' ? charset : (this.#terminal.charset ?? charset),
    };
  }

  #press(key: Key, text: string): void {
    if (this.#isInShell || this.#isClosed) return;
    const { hold } = this.#call.scene();
    if (key === 'f9') this.#showsCaller = !this.#showsCaller;
    else if (key === 'alt-h') this.#showsKeys = !this.#showsKeys;
    else if (key === 'redraw') this.#painter.forget();
    else if (key === 'f8') this.#call.dismiss();
    else if (hold instanceof Chat) this.#pressInChat(hold, key, text);
    else if (key === 'f10' || key === 'f5') this.#interrupt(key);
    else if (this.#call.play) this.#call.play(key, text);
    else if (key === 'Q' || key === 'interrupt') this.#leave();
    this.paint();
  }

  #pressInChat(chat: Chat, key: Key, text: string): void {
    if (key === 'escape' || key === 'interrupt') return this.#call.hold(undefined);
    chat.type('sysop', key, text);
    this.#call.noteKey();
  }

  #interrupt(key: Key): void {
    if (this.#call.scene().hold) return;
    this.#hold = key === 'f10' ? new Chat() : { isShell: true };
    this.#isInShell = key === 'f5';
    this.#call.hold(this.#hold);
    if (this.#isInShell) void this.#runShell();
  }

  async #runShell(): Promise<void> {
    await this.#painter.lift();
    await this.#terminal.shell();
    this.#isInShell = false;
    this.#release();
    if (!this.#isClosed) this.paint();
  }

  #release(): void {
    if (this.#hold && this.#call.scene().hold === this.#hold) this.#call.hold(undefined);
  }

  /** A console that is closed or killed must not leave the caller waiting. */
  #leave(): void {
    if (this.#isClosed) return;
    this.#release();
    this.#call.onLeave();
  }
}

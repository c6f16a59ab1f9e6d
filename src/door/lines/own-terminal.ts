import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Charset } from '../../terminal/ansi/charset.ts';
import { HEIGHT, WIDTH } from '../../terminal/ansi/screen.ts';
import { StdioLine } from './stream-line.ts';

const CTRL_L = Uint8Array.of(0x0c);
const TO_SPARE_SCREEN = '\x1b[?1049h';
const TO_MAIN_SCREEN = '\x1b[?1049l';

/** How long a sentence stays before the screen is drawn over it. */
const READING_MS = 3000;

/** UTF-8, unless the locale names another encoding. Windows and many containers name none, and show UTF-8. */
export function ownCharset(): Charset {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return !locale || /utf-?8/i.test(locale) ? 'utf8' : 'ascii';
}

/** The terminal of whoever typed the command. What it showed comes back afterwards. */
export class OwnTerminal extends StdioLine {
  #isInShell = false;

  /** Warns of a window that is too small, in which the screens would be garbled. */
  static async open(): Promise<OwnTerminal> {
    const { columns, rows } = process.stdout;
    if ((columns > 0 && columns < WIDTH) || (rows > 0 && rows < HEIGHT)) {
      console.error(`This window is ${columns} by ${rows}. Make it at least 80 by 24, or the screens will not fit.`);
      await sleep(READING_MS);
    }
    return new OwnTerminal();
  }

  private constructor() {
    super();
    void this.#switchScreen(TO_SPARE_SCREEN);
    process.stdout.on('resize', () => this.receive(CTRL_L));
  }

  rows(): number {
    return process.stdout.rows || HEIGHT + 1;
  }

  /** Only on a real terminal: a BBS or inetd that was given `--local` by mistake must not hand a caller a shell. */
  async shell(): Promise<void> {
    if (!process.stdin.isTTY || !process.stdout.isTTY) return;
    const program = process.env.SHELL || (process.platform === 'win32' ? process.env.ComSpec || 'cmd.exe' : '/bin/sh');
    this.#isInShell = true;
    process.stdin.pause();
    await this.#switchScreen(`${TO_MAIN_SCREEN}\r\nThe caller's clock is stopped. Type exit to go back.\r\n`);
    this.setRaw(false);
    const child = spawn(program, { stdio: 'inherit' });
    void this.down.then(() => child.kill('SIGHUP'));
    await once(child, 'exit').catch(() => {
      console.error(`The shell ${program} could not be started. Check the variable SHELL.`);
      return sleep(READING_MS);
    });
    this.setRaw(true);
    await this.#switchScreen(TO_SPARE_SCREEN);
    process.stdin.resume();
    this.#isInShell = false;
  }

  override release(): Promise<void> {
    void this.#switchScreen(TO_MAIN_SCREEN);
    return super.release();
  }

  protected override onSignal(signal: NodeJS.Signals): void {
    // Ctrl-C in the shell is meant for the shell.
    if (signal !== 'SIGINT' || !this.#isInShell) super.onSignal(signal);
  }

  async #switchScreen(codes: string): Promise<void> {
    if (process.stdout.isTTY) await this.write(Buffer.from(codes));
  }
}

// What telnet and SSH each do for a call: they bring a caller as far as the menu.
import type { Look } from '../../terminal/ansi/charset.ts';
import type { Line } from '../../terminal/call/line.ts';
import type { WindowSize } from '../../terminal/menu/screens/draw.ts';
import type { Connection } from './connection.ts';

export type NewCall = {
  readonly line: Line;
  readonly look: Look;
  readonly size: WindowSize | undefined;
  /** Without one, the caller is asked for it. */
  readonly name: string | undefined;
  /** Their key in the score tables. A guest has none. */
  readonly player: string | undefined;
  /** Called after the last screen. */
  readonly hangUp: () => void;
};

/** Opens the menu, and gives the function that hears of each new size of the window. */
export type Welcome = (newCall: NewCall) => (size: WindowSize) => void;

export type Protocol = {
  /** All that is sent to a caller for whom there is no space. */
  readonly refusal: (why: string) => string | Uint8Array;
  readonly answer: (connection: Connection, welcome: Welcome) => void;
};

/** `type` is a terminal's own name for itself, such as `xterm-256color`. */
export function lookFor(type: string, saysUtf8 = false): Look {
  const isUtf8 = saysUtf8 || /^(xterm|screen|tmux|linux)/i.test(type);
  return { charset: /syncterm|ansi/i.test(type) ? 'cp437' : isUtf8 ? 'utf8' : 'ascii', colour: true };
}

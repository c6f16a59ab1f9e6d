import xterm from '@xterm/headless';
import { CP437_UPPER_HALF, type Charset } from '../ansi/charset.ts';

const fromCp437 = (byte: number) =>
  byte >= 128 ? CP437_UPPER_HALF[byte - 128]! : ('♥♦♣♠'[byte - 3] ?? String.fromCharCode(byte));

/** What a caller sees: a real terminal emulator of 80 by 25, fed with the door's bytes. */
export class TestTerminal {
  readonly xterm = new xterm.Terminal({ cols: 80, rows: 25, allowProposedApi: true });
  readonly bytes: number[] = [];
  charset: Charset;

  constructor(charset: Charset) {
    this.charset = charset;
  }

  /** Settles when the bytes, and all before them, are on the screen. */
  write(bytes: Uint8Array = new Uint8Array()) {
    for (const byte of bytes) this.bytes.push(byte);
    const data = this.charset === 'cp437' ? Array.from(bytes, fromCp437).join('') : bytes;
    return new Promise<void>((shown) => this.xterm.write(data, shown));
  }

  get rows() {
    const { active } = this.xterm.buffer;
    return Array.from({ length: active.length }, (_, y) => active.getLine(y)!.translateToString(true));
  }

  get text() {
    return this.rows.join('\n');
  }

  /** Nothing has scrolled, and column 80 and row 25 are empty. */
  get fits() {
    const { rows } = this;
    return rows.length === 25 && rows[24]!.trim() === '' && rows.every((row) => row.trimEnd().length < 80);
  }

  find(text: string) {
    const y = this.rows.findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { x: this.rows[y]!.indexOf(text), y };
  }

  cellAt({ x, y }: { x: number; y: number }) {
    const cell = this.xterm.buffer.active.getLine(y)!.getCell(x)!;
    return {
      char: cell.getChars() || ' ',
      ink: cell.isFgDefault() ? undefined : cell.getFgColor(),
      paper: cell.isBgDefault() ? undefined : cell.getBgColor(),
      bold: cell.isBold() !== 0,
      reverse: cell.isInverse() !== 0,
    };
  }
}

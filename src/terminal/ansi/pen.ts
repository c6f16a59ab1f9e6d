// A 2400 bit/s line carries 240 bytes a second, so the pen remembers what the caller sees and sends only the changes.
import { changeStyle, CLEAR, HIDE_CURSOR, jumpTo, RESET_STYLE, SHOW_CURSOR } from './sequences.ts';
import { approach, cheapestOrder, nibAfter, runsBetween, type Nib, type Run } from './runs.ts';
import { HEIGHT, Screen } from './screen.ts';
import { PLAIN, sameStyle, type Style } from './style.ts';

/** Up to this many runs are a move. More are a new picture, which is best drawn from the top. */
const MOST_RUNS_TO_SORT = 24;

/** WWIV takes a heart's byte before a digit as a colour code, so a step there and back parts them. */
const partHeartFromDigit = (text: string): string => text.replace(/♥(?=\d)/g, '♥\x1b[D\x1b[C');

const cellCount = (runs: readonly Run[]): number => runs.reduce((sum, { text }) => sum + text.length, 0);

export class AnsiPen {
  #shown: Screen | undefined;
  #nib: Nib = { x: 0, y: 0, style: PLAIN };
  #lastChar = '';
  #lastRow = HEIGHT - 1;

  /** Makes the next `paint` start from an empty screen, whatever the terminal now shows. */
  forget(): void {
    this.#shown = undefined;
  }

  /** What to send so that the terminal shows `wanted`. */
  paint(wanted: Screen): string {
    const shown = this.#shown;
    this.#shown = wanted;
    this.#lastRow = wanted.height - 1;
    const changes =
      shown?.height === wanted.height && sameStyle(shown.ground, wanted.ground)
        ? runsBetween(shown, wanted)
        : undefined;
    if (changes && changes.length <= MOST_RUNS_TO_SORT) return this.#draw(cheapestOrder(this.#nib, changes));
    const afresh = runsBetween(new Screen(wanted.ground, wanted.height), wanted);
    if (changes && cellCount(changes) <= cellCount(afresh)) return this.#draw(changes);
    return this.#clear(wanted.ground) + this.#draw(afresh);
  }

  /** What to send last, so that the BBS gets the terminal back as it gave it. */
  lift(): string {
    return RESET_STYLE + jumpTo({ x: 0, y: this.#lastRow }) + SHOW_CURSOR;
  }

  #clear(ground: Style): string {
    this.#nib = { x: 0, y: 0, style: ground };
    return HIDE_CURSOR + RESET_STYLE + changeStyle(PLAIN, ground) + CLEAR;
  }

  #draw(runs: readonly Run[]): string {
    const before = this.#lastChar;
    let output = before;
    for (const run of runs) {
      output += approach(this.#nib, run) + run.text;
      this.#nib = nibAfter(this.#nib, run);
    }
    this.#lastChar = output.slice(-1);
    return partHeartFromDigit(output).slice(before.length);
  }
}

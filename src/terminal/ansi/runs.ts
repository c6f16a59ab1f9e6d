// What differs between two screens, and the cheapest order in which to send it.
import { changeStyle, moveCursor } from './sequences.ts';
import { WIDTH, type ScreenPoint, type Screen } from './screen.ts';
import { showsAlike, type Style } from './style.ts';

/** Neighbouring cells that one style can draw. */
export type Run = ScreenPoint & { text: string; style: Style };

/** Where a terminal's cursor is, and the style that it writes in. */
export type Nib = ScreenPoint & { readonly style: Style };

/** Sending this many cells again costs less than stepping over them. */
const LONGEST_BRIDGE = 3;

const isBlank = (text: string): boolean => text.trim() === '';

function runsInRow(shown: Screen, wanted: Screen, y: number): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  let bridge = '';
  for (let x = 0; x < WIDTH; x++) {
    const { char, style } = wanted.at(x, y);
    const old = shown.at(x, y);
    const joins = open !== undefined && showsAlike(bridge === '' && isBlank(open.text) ? ' ' : char, open.style, style);
    if (old.char === char && showsAlike(char, old.style, style)) {
      if (open && showsAlike(char, open.style, style) && bridge.length < LONGEST_BRIDGE) bridge += char;
      else open = undefined;
      continue;
    }
    if (open && joins) {
      open.text += bridge + char;
      if (char !== ' ') open.style = style;
    } else {
      open = { x, y, text: char, style };
      runs.push(open);
    }
    bridge = '';
  }
  return runs;
}

export function runsBetween(shown: Screen, wanted: Screen): Run[] {
  const runs: Run[] = [];
  for (let y = 0; y < wanted.height; y++) if (shown.row(y) !== wanted.row(y)) runs.push(...runsInRow(shown, wanted, y));
  return runs;
}

/** Spaces need only the right paper, so they keep the ink in use. */
export function nibAfter(nib: Nib, { x, y, text, style }: Run): Nib {
  const keepsInk = isBlank(text) && !style.reverse;
  return { x: x + [...text].length, y, style: keepsInk ? { ...nib.style, paper: style.paper, reverse: false } : style };
}

/** The control codes that must come before a run's text. */
export const approach = (nib: Nib, run: Run): string =>
  moveCursor(nib, run) + changeStyle(nib.style, nibAfter(nib, run).style);

/** Puts a run where it adds the fewest control codes. */
function insert(start: Nib, order: readonly Run[], run: Run): Run[] {
  let nib = start;
  let best = { index: 0, cost: Infinity };
  for (let index = 0; index <= order.length; index++) {
    const next = order[index];
    const detour = next ? approach(nibAfter(nib, run), next).length - approach(nib, next).length : 0;
    const cost = approach(nib, run).length + detour;
    if (cost <= best.cost) best = { index, cost };
    if (next) nib = nibAfter(nib, next);
  }
  return order.toSpliced(best.index, 0, run);
}

/** Places each run, and then once more now that all the others stand. */
export function cheapestOrder(start: Nib, runs: readonly Run[]): Run[] {
  let order: Run[] = [];
  for (const run of [...runs, ...runs]) {
    const others = order.filter((other) => other !== run);
    order = insert(start, others, run);
  }
  return order;
}

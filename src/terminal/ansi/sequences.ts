// The shortest control sequence for each job, kept to what ANSI.SYS knows.
import type { ScreenPoint } from './screen.ts';
import { PLAIN, sameStyle, type Style } from './style.ts';

const CSI = '\x1b[';

export const RESET_STYLE = `${CSI}0m`;
/** Clearing homes the cursor in SyncTERM, and not in xterm. */
export const CLEAR = `${CSI}2J${CSI}H`;
export const HIDE_CURSOR = `${CSI}?25l`;
export const SHOW_CURSOR = `${CSI}?25h`;

function step(distance: number, back: string, forward: string): string {
  if (distance === 0) return '';
  const count = Math.abs(distance);
  return `${CSI}${count === 1 ? '' : count}${distance < 0 ? back : forward}`;
}

export const jumpTo = ({ x, y }: ScreenPoint): string => `${CSI}${y + 1}${x === 0 ? '' : `;${x + 1}`}H`;

/** Never by line feed or backspace: hosts add a CR to the one, and some terminals rub out with the other. */
export function moveCursor(from: ScreenPoint, to: ScreenPoint): string {
  const relative = step(to.y - from.y, 'A', 'B') + step(to.x - from.x, 'D', 'C');
  const absolute = jumpTo(to);
  return relative.length < absolute.length ? relative : absolute;
}

export function changeStyle(from: Style, to: Style): string {
  if (sameStyle(from, to)) return '';
  // ANSI.SYS can switch nothing off but by resetting it all.
  const resets =
    (from.bold && !to.bold) ||
    (from.reverse && !to.reverse) ||
    (from.ink !== undefined && to.ink === undefined) ||
    (from.paper !== undefined && to.paper === undefined);
  const base = resets ? PLAIN : from;
  const codes = resets ? [0] : [];
  if (to.bold && !base.bold) codes.push(1);
  if (to.reverse && !base.reverse) codes.push(7);
  if (to.ink !== undefined && to.ink !== base.ink) codes.push(30 + to.ink);
  if (to.paper !== undefined && to.paper !== base.paper) codes.push(40 + to.paper);
  return `${CSI}${codes.join(';')}m`;
}

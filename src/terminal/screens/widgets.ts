// The parts that several screens share: the felt, plaques, the note line and the menu bar.
import { HEIGHT, WIDTH, widthOf, type Area, type Screen, type Span } from '../ansi/screen.ts';
import { BLACK, bright, BROWN, dark, GREEN } from '../ansi/style.ts';
import type { Theme } from './theme.ts';

export const NOTE_ROW = HEIGHT - 2;
export const MENU_ROW = HEIGHT - 1;

export type MenuBarItem = readonly [key: string, meaning: string];

export const band = (y: number, height: number): Area => ({ x: 0, y, width: WIDTH, height });

/** A card table across the screen. Its first and last rows are the rails. */
export function drawFelt(screen: Screen, y: number, height: number, theme: Theme): void {
  screen.fill(band(y, height), theme.felt);
  const [top, bottom] = [band(y, 1), band(y + height - 1, 1)];
  if (theme.isPainted) {
    screen.fill(top, dark(BROWN, GREEN), '▀');
    screen.fill(bottom, dark(BROWN, GREEN), '▄');
    return;
  }
  const rail = theme.colour ? bright(BROWN, BROWN) : theme.text;
  for (const area of [top, bottom]) screen.fill(area, rail, theme.charset === 'ascii' ? '=' : '═');
}

/** A dark plate on the felt. Its first and last rows are its edge. */
export function drawPlaque(screen: Screen, area: Area, theme: Theme): void {
  if (!theme.isPainted) return screen.box(area, theme.text);
  const edge = { x: area.x + 1, width: area.width - 2, height: 1 };
  screen.fill({ ...area, y: area.y + 1, height: area.height - 2 }, theme.text);
  screen.fill({ ...edge, y: area.y }, dark(BLACK, GREEN), '▄');
  screen.fill({ ...edge, y: area.y + area.height - 1 }, dark(BLACK, GREEN), '▀');
}

export function drawMenuBar(screen: Screen, theme: Theme, ...items: readonly MenuBarItem[]): void {
  screen.fill(band(MENU_ROW, 1), theme.bar);
  const gap = items.length > 6 ? '  ' : '   ';
  const spans = items.flatMap(([key, meaning], index): Span[] => [
    [index === 0 ? key : gap + key, theme.barKey],
    [` ${meaning}`, theme.bar],
  ]);
  screen.centre(MENU_ROW, ...spans);
}

/** Takes a whole row for something that must not be missed. */
export function drawAlert(screen: Screen, y: number, text: string, theme: Theme): void {
  screen.fill(band(y, 1), theme.text);
  screen.centre(y, [` ${text} `, theme.alert]);
}

/** The bar across the top of a page. */
export function drawHeading(screen: Screen, title: string, aside: string, theme: Theme): void {
  const style = theme.colour ? theme.barKey : theme.alert;
  screen.fill(band(0, 1), style);
  screen.write(3, 0, [title, style]);
  screen.write(WIDTH - 3 - widthOf([[aside, style]]), 0, [aside, style]);
}

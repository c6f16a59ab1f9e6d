// The screens with score tables: those of every game, and the page before a daily deal.
import { TERMINAL_GAMES } from '../../../games/card-games.ts';
import { TABLE_LENGTH } from '../../call/high-scores.ts';
import { cutToFit, padToFit, type Area, type Screen, type Span } from '../../ansi/screen.ts';
import { drawEmblem } from '../../screens/emblems.ts';
import { drawFelt, drawHeading, drawMenuBar, drawPlaque, NOTE_ROW, type MenuBarItem } from '../../screens/widgets.ts';
import type { Theme } from '../../screens/theme.ts';
import type { Account, DailyOption, TableRow } from '../account.ts';
import type { DailyPlace, TablesPlace, TableReader } from '../menu.ts';
import { DAILY_TITLES } from './front.ts';

type Tables = TableReader['tables'];
type Table = { readonly heading: string; readonly index: number };

const GUEST_MARK = '*';
const BACK: MenuBarItem = ['Q', 'Menu'];

const RULES = ['One deal a day, the same for all.', 'It can be won. There is no undo,', 'no hint and no pause.'];
const OPTIONS: Readonly<Record<DailyOption['kind'], readonly string[]>> = {
  ranked: ['This is your one ranked try today.', 'It counts from the moment that', 'you press Enter.'],
  unsure: ['Enter starts your ranked try,', 'unless you have had it. The', 'server cannot tell just now.'],
  'in-play': ['Your game is waiting, and its', 'clock is running. Press Enter', 'to go on with it.'],
  again: ['You have had your ranked try.', 'Enter plays this deal again,', 'unranked.'],
  guest: ["Guests get yesterday's deal.", "For a ranked try at today's, use", 'SSH with a key, or a browser.'],
};

const plaqueOn = (side: number, y: number, height: number): Area => ({ x: 1 + side * 39, y, width: 38, height });

function drawRows(screen: Screen, area: Area, rows: readonly TableRow[], theme: Theme): void {
  const widthOf = (column: number): number => Math.max(...rows.map(({ figures }) => figures[column]!.length));
  for (let index = 0; index < TABLE_LENGTH; index++) {
    const [x, y, row] = [area.x + 1, area.y + 4 + index, rows[index]];
    screen.write(x, y, [String(index + 1).padStart(2), theme.quiet]);
    if (!row) continue;
    const figures = row.figures.map((figure, column) => figure.padStart(widthOf(column))).join(' ');
    const name = padToFit(row.name, area.width - 8 - figures.length);
    const style = row.isCaller ? theme.alert : index === 0 ? theme.strong : theme.text;
    screen.write(
      x + 2,
      y,
      [row.isGuest ? GUEST_MARK : ' ', theme.quiet],
      [' ', theme.text],
      [`${name} ${figures}`, style],
    );
  }
}

function drawTable(screen: Screen, area: Area, table: Table, tables: Tables, theme: Theme): void {
  const say = (text: string): void => screen.centreIn(area, area.y + 8, [text, theme.quiet]);
  drawPlaque(screen, area, theme);
  screen.centreIn(area, area.y + 2, [table.heading, theme.key]);
  if (!tables) return say('Fetching the scores...');
  if (!tables.ok) return say('The scores cannot be read just now.');
  const rows = tables.value[table.index] ?? [];
  if (rows.length === 0) return say('Nobody yet');
  drawRows(screen, area, rows, theme);
  if (rows.some(({ isGuest }) => isGuest))
    screen.centre(NOTE_ROW, [`${GUEST_MARK} A guest, under a name that anyone can type`, theme.quiet]);
}

export function drawTables(screen: Screen, { tabs }: Account, place: TablesPlace, tables: Tables, theme: Theme): void {
  const { title, pages } = tabs[place.tab]!;
  const { caption, headings, note } = pages[place.page]!;
  const turn = pages.length > 1 ? `  (${place.page + 1} of ${pages.length})` : '';
  drawHeading(screen, 'Score tables', 'Coverdisk', theme);
  const labels = tabs.flatMap((tab, index): Span[] => {
    const isOpen = index === place.tab;
    return [
      [`  ${index + 1}`, isOpen ? theme.lit : theme.key],
      [` ${tab.title}  `, isOpen ? theme.lit : theme.text],
    ];
  });
  screen.centre(1, ...labels);
  drawFelt(screen, 2, NOTE_ROW - 2, theme);
  screen.centre(3, [cutToFit(`${title} - ${caption}${turn}`, 75), theme.feltKey]);
  for (const [index, heading] of headings.entries())
    drawTable(screen, plaqueOn(index, 5, 16), { heading, index }, tables, theme);
  if (note) screen.centre(NOTE_ROW, [note, theme.quiet]);
  const turning: MenuBarItem[] = pages.length > 1 ? [['Space', 'Next page']] : [];
  drawMenuBar(screen, theme, [`1-${tabs.length}`, 'Game'], ...turning, BACK);
}

export function drawDaily(screen: Screen, { game, option }: DailyPlace, tables: Tables, theme: Theme): void {
  const [left, right] = [plaqueOn(0, 3, 17), plaqueOn(1, 3, 17)];
  drawHeading(screen, DAILY_TITLES[game], 'A new deal comes at midnight UTC', theme);
  drawFelt(screen, 1, NOTE_ROW - 1, theme);
  drawPlaque(screen, left, theme);
  drawEmblem(screen, game, { x: left.x + 13, y: left.y + 2 }, theme);
  for (const [row, line] of RULES.entries()) screen.centreIn(left, left.y + 7 + row, [line, theme.text]);
  for (const [row, line] of OPTIONS[option.kind].entries())
    screen.centreIn(left, left.y + 11 + row, [line, row === 0 ? theme.advice : theme.text]);
  const tries = { heading: "TODAY'S TRIES", index: TERMINAL_GAMES.indexOf(game) };
  drawTable(screen, right, tries, tables, theme);
  drawMenuBar(screen, theme, ['Enter', 'Play'], BACK);
}

// A caller's screens in a room: the table of a race, and a page of who stands where.
import { clockFace } from '../../core/session/clock.ts';
import { ordinal } from '../../core/text/text.ts';
import { DRAW_PILE_CARDS } from '../../games/peanuts/race/info.ts';
import { disarmed, nameToFit } from '../ansi/bbs-codes.ts';
import { cutToFit, padToFit, Screen, WIDTH, type Area } from '../ansi/screen.ts';
import type { TimeReading } from '../call/time-limits.ts';
import type { Play } from '../patience/play.ts';
import { drawMoveMenu, drawScorePlaque } from '../screens/plaques.ts';
import { drawCards, drawKeysNote } from '../screens/table.ts';
import type { Theme } from '../screens/theme.ts';
import {
  drawAlert,
  drawFelt,
  drawHeading,
  drawMenuBar,
  drawPlaque,
  MENU_ROW,
  NOTE_ROW,
  type MenuBarItem,
} from '../screens/widgets.ts';
import type { RoomRow, RoomSight } from './caller-room.ts';
import type { RoomVisit, VisitQuestion } from './visit.ts';

const RIVALS: Area = { x: 1, y: 1, width: 14, height: 10 };
const BOARD: Area = { x: 2, y: 2, width: WIDTH - 4, height: NOTE_ROW - 3 };
const TEXT_WIDTH = BOARD.width - 4;

const QUESTIONS: Readonly<Record<VisitQuestion, string>> = {
  restart: 'Start the same deal again? Your furthest try counts. (Y/N)',
  'give-up': 'Give up this race? You stay in the room. (Y/N)',
  leave: 'Leave the room? (Y/N)',
};

const LESSON: readonly (readonly [topic: string, text: string])[] = [
  ['The aim', 'Be first to clear the draw pile, F. All have the same deal.'],
  ['', 'The first PEANUTS! gives the others one last minute.'],
  ['', ''],
  ['Columns', 'Build down, red on black and black on red. Move the last'],
  ['', 'card or the whole column. An empty column takes any card.'],
  ['Suit spots', 'Build up from the Ace. They break ties.'],
  ['', ''],
  ['To move', 'Type where from (A-G), then where to (A-E, or S for a spot).'],
  ['Space', 'Deals three cards from the main pile, G.'],
  ['M', 'Lists the moves that there are.'],
  ['N', 'Starts the deal again, at a dead end.'],
];

const toFit = (text: string, width = TEXT_WIDTH): string => cutToFit(disarmed(text), width);

function drawRivals(screen: Screen, rows: readonly RoomRow[], theme: Theme): void {
  const hasCaption = rows.length < RIVALS.height - 2;
  drawPlaque(screen, RIVALS, theme);
  if (hasCaption) screen.centreIn(RIVALS, RIVALS.y + 1, ['CARDS LEFT', theme.quiet]);
  for (const [index, { name, isYours, left }] of rows.entries()) {
    screen.write(
      RIVALS.x + 1,
      RIVALS.y + 1 + Number(hasCaption) + index,
      [padToFit(nameToFit(name, 9), 10), isYours ? theme.key : theme.text],
      [String(left).padStart(2), theme.strong],
    );
  }
}

function drawRace(screen: Screen, visit: RoomVisit, play: Play, time: TimeReading, theme: Theme): void {
  const { rows, alert } = visit.sight;
  drawCards(screen, play, theme);
  if (visit.showsMoveMenu) drawMoveMenu(screen, play.table, theme);
  else drawRivals(screen, rows, theme);
  drawScorePlaque(screen, play, time, theme);
  if (play.refusal) drawAlert(screen, NOTE_ROW, play.refusal, theme);
  else if (play.isStuck) screen.centre(NOTE_ROW, ['No useful move is left. Press N to start again.', theme.advice]);
  else if (alert) drawAlert(screen, NOTE_ROW, toFit(alert), theme);
  else drawKeysNote(screen, play.table, theme);
  const keys: MenuBarItem[] = [
    ['Space', 'Deal'],
    ['M', 'Move menu'],
    ['N', 'Start again'],
    ['?', 'Help'],
    ['Q', 'Give up'],
  ];
  drawMenuBar(screen, theme, ...keys);
}

function drawRow(screen: Screen, y: number, { name, isYours, place, left, note }: RoomRow, theme: Theme): void {
  const [done, toDo] = theme.charset === 'ascii' ? ['#', '.'] : ['█', '░'];
  const bar = left === undefined ? '' : `${done.repeat(DRAW_PILE_CARDS - left)}${toDo.repeat(left)}  `;
  screen.write(
    BOARD.x + 3,
    y,
    [isYours ? '> ' : '  ', theme.key],
    [padToFit(place ? ordinal(place) : '', 5), theme.strong],
    [padToFit(nameToFit(name, 24), 26), isYours ? theme.key : theme.strong],
    [bar, theme.advice],
    [toFit(note, 36 - bar.length), theme.text],
  );
}

function drawBoard(screen: Screen, sight: RoomSight, showsLesson: boolean, time: TimeReading, theme: Theme): void {
  const { title, code, headline, rows, lines, clock, alert } = sight;
  const timeLeft = clock && time.seconds !== undefined ? `${clockFace(time.seconds)} left   ` : '';
  drawFelt(screen, 1, NOTE_ROW - 1, theme);
  drawPlaque(screen, BOARD, theme);
  drawHeading(screen, title, `${timeLeft}Room ${code}`, theme);
  screen.centre(4, [toFit(headline), theme.key]);
  if (showsLesson) {
    for (const [index, [topic, text]] of LESSON.entries())
      screen.write(BOARD.x + 2, 6 + index, [topic.padEnd(11), theme.advice], [text, theme.text]);
    return;
  }
  for (const [index, row] of rows.entries()) drawRow(screen, 6 + index, row, theme);
  const top = 7 + rows.length;
  for (const [index, line] of lines.slice(0, BOARD.y + BOARD.height - 1 - top).entries())
    screen.centre(top + index, [toFit(line), theme.advice]);
  if (alert) drawAlert(screen, NOTE_ROW, toFit(alert), theme);
}

export function drawVisit(visit: RoomVisit, time: TimeReading, theme: Theme): Screen {
  const screen = new Screen(theme.text);
  const { play, sight } = visit;
  const { question, refusal, showsHelp } = visit;
  if (play && !showsHelp) drawRace(screen, visit, play, time, theme);
  else {
    drawBoard(screen, sight, showsHelp || sight.teachesRace === true, time, theme);
    const action: MenuBarItem[] = sight.action ? [['Enter', sight.action]] : [];
    if (showsHelp) drawMenuBar(screen, theme, ['Any key', 'Go back']);
    else drawMenuBar(screen, theme, ...action, ['?', 'How to race'], ['Q', 'Leave']);
  }
  if (question) drawAlert(screen, NOTE_ROW, QUESTIONS[question], theme);
  else if (refusal) drawAlert(screen, NOTE_ROW, toFit(refusal, WIDTH - 2), theme);
  if (time.warning) drawAlert(screen, MENU_ROW, time.warning, theme);
  return screen;
}

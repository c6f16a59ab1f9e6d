// What the caller sees while the sysop chats or is in a shell.
import { Chat, type Speaker } from '../sysop/chat.ts';
import { cutToFit, WIDTH, type Area, type Screen } from '../ansi/screen.ts';
import { drawFelt, drawHeading, drawMenuBar, drawPlaque } from './widgets.ts';
import type { Hold, CallScene } from './scene.ts';
import type { Theme } from './theme.ts';

const WINDOWS: Readonly<Record<Speaker, Area>> = {
  sysop: { x: 0, y: 1, width: WIDTH, height: 11 },
  caller: { x: 0, y: 12, width: WIDTH, height: 11 },
};

/** Breaks after a space where it can. */
function wrapped(text: string, width: number): string[] {
  const row = new RegExp(`.{1,${width}}$|.{1,${width - 1}} |.{${width}}`, 'gsu');
  return text.split('\n').flatMap((line) => line.match(row) ?? ['']);
}

function drawWindow(screen: Screen, speaker: Speaker, name: string, said: string, theme: Theme): void {
  const area = WINDOWS[speaker];
  const ink = speaker === 'sysop' ? theme.key : theme.advice;
  screen.box(area, theme.quiet);
  screen.write(area.x + 2, area.y, [` ${cutToFit(name, area.width - 6)} `, ink]);
  const rows = wrapped(`${said}_`, area.width - 4).slice(2 - area.height);
  for (const [index, row] of rows.entries()) screen.write(area.x + 2, area.y + 1 + index, [row, ink]);
}

export function drawHold(screen: Screen, { names }: CallScene, hold: Hold, theme: Theme): void {
  if (hold instanceof Chat) {
    drawHeading(screen, 'The sysop is here for a chat', 'Your clock is stopped', theme);
    drawWindow(screen, 'sysop', names.sysop ?? 'The sysop', hold.said.sysop, theme);
    drawWindow(screen, 'caller', names.caller, hold.said.caller, theme);
    return drawMenuBar(screen, [['Just type.', 'The game comes back when the sysop ends the chat.']], theme);
  }
  drawFelt(screen, 6, 11, theme);
  drawPlaque(screen, { x: 15, y: 8, width: 49, height: 7 }, theme);
  screen.centre(10, ['Please wait: the sysop is busy for a moment.', theme.strong]);
  screen.centre(12, ['Your clock is stopped.', theme.advice]);
}

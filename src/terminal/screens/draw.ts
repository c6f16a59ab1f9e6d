import type { Play } from '../patience/play.ts';
import { Screen } from '../ansi/screen.ts';
import { drawAlert, MENU_ROW } from './widgets.ts';
import { drawHighScores } from './high-scores.ts';
import { drawHold } from './hold.ts';
import { drawHelp, drawOptions } from './pages.ts';
import { drawClock } from './plaques.ts';
import { drawFinish, drawTimeout } from './result.ts';
import type { Scene } from './scene.ts';
import { drawTable } from './table.ts';
import { themeOf, type Theme } from './theme.ts';
import { drawClosing, drawOpening } from './title.ts';

function drawGame(screen: Screen, scene: Scene, play: Play, theme: Theme): void {
  if (play.table.status === 'finished') return drawFinish(screen, scene, play, theme);
  drawTable(screen, scene, play, theme);
  if (play.table.status === 'timeout') drawTimeout(screen, play, theme);
}

/** The whole frame for this moment of a call. */
export function drawScene(scene: Scene): Screen {
  const { visit, time, hold } = scene;
  const theme = themeOf(visit.look);
  const screen = new Screen(theme.text);
  if (hold) drawHold(screen, scene, hold, theme);
  else if (visit.place === 'scores') drawHighScores(screen, scene, theme);
  else if (visit.isLeaving) drawClosing(screen, scene, theme);
  else if (visit.page === 'help') drawHelp(screen, scene, theme);
  else if (visit.page === 'options') drawOptions(screen, scene, theme);
  else if (visit.play) drawGame(screen, scene, visit.play, theme);
  else drawOpening(screen, scene, theme);
  // In place of the menu, so that it never hides a question or a refusal.
  if (time.warning && !visit.isLeaving) drawAlert(screen, MENU_ROW, time.warning, theme);
  return screen;
}

/** A frame of the table with its clock moved on. Undefined away from the table. */
export function withNewClock(frame: Screen, { visit, time, hold }: Scene): Screen | undefined {
  if (hold || visit.page || !visit.isPlaying) return undefined;
  const screen = frame.copy();
  drawClock(screen, time, themeOf(visit.look));
  return screen;
}

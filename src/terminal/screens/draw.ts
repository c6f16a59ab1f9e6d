import type { Play } from '../patience/play.ts';
import { Screen } from '../ansi/screen.ts';
import { drawAlert, MENU_ROW } from './widgets.ts';
import { drawHighScores } from './high-scores.ts';
import { drawHold } from './hold.ts';
import { drawHelp, drawOptions } from './pages.ts';
import { drawClock } from './plaques.ts';
import { drawFinish, drawTimeout } from './result.ts';
import type { CallScene } from './scene.ts';
import { drawTable } from './table.ts';
import { themeOf, type Theme } from './theme.ts';
import { drawClosing, drawOpening } from './title.ts';

function drawGame(screen: Screen, scene: CallScene, play: Play, theme: Theme): void {
  if (play.table.status === 'finished') return drawFinish(screen, scene, play, theme);
  drawTable(screen, scene, play, theme);
  if (play.table.status === 'timeout') drawTimeout(screen, play, theme);
}

/** The whole screen for this moment of a call. */
export function drawScene(scene: CallScene): Screen {
  const { navigation, time, hold } = scene;
  const theme = themeOf(navigation.look);
  const screen = new Screen(theme.text);
  if (hold) drawHold(screen, scene, hold, theme);
  else if (navigation.place === 'scores') drawHighScores(screen, scene, theme);
  else if (navigation.isLeaving) drawClosing(screen, scene, theme);
  else if (navigation.page === 'help') drawHelp(screen, scene, theme);
  else if (navigation.page === 'options') drawOptions(screen, scene, theme);
  else if (navigation.play) drawGame(screen, scene, navigation.play, theme);
  else drawOpening(screen, scene, theme);
  // In place of the menu, so that it never hides a question or a refusal.
  if (time.warning && !navigation.isLeaving) drawAlert(screen, MENU_ROW, time.warning, theme);
  return screen;
}

/** A screen of the table with its clock moved on. Undefined away from the table. */
export function withNewClock(encodedScreen: Screen, { navigation, time, hold }: CallScene): Screen | undefined {
  if (hold || navigation.page || !navigation.isPlaying) return undefined;
  const screen = encodedScreen.copy();
  drawClock(screen, time, themeOf(navigation.look));
  return screen;
}

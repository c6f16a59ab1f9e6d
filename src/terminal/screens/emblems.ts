// Each game's picture: the peanut, and the thirteen cards that 13 Out deals out at the start.
import { rankIndex, rankOf, SUIT_SIGNS, suitOf, type Card } from '../../games/patience/cards.ts';
import { BIG_PEANUT, drawPeanut, SMALL_PEANUT } from '../art/peanut.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { ScreenPoint, Screen } from '../ansi/screen.ts';
import { drawCard, drawCardBack, inkOf } from './cards.ts';
import type { Theme } from './theme.ts';

/** How far down each face-down card lies, from the left. */
const ARC = [3, 2, 2, 1, 1, 0, 0, 0, 0, 1, 1, 2];
const SPREAD = 2;

function drawCardFan(screen: Screen, { x, y }: ScreenPoint, theme: Theme): void {
  for (const [index, drop] of ARC.entries()) drawCardBack(screen, { x: x + index * SPREAD, y: y + drop }, theme);
  drawCard(screen, { x: x + ARC.length * SPREAD, y: y + ARC[0]! }, 'QH', theme);
}

const SMALL_HAND: readonly Card[] = ['KS', 'QH', 'JC'];

function drawSmallHand(screen: Screen, { x, y }: ScreenPoint, theme: Theme): void {
  for (const [index, card] of SMALL_HAND.entries()) {
    const ink = { ...inkOf(card, theme), reverse: !theme.colour };
    const [rank, left] = [rankIndex(rankOf(card)), x + index * 4];
    // In ASCII a suit is a letter, and these would read as cards in play.
    const sign = theme.charset === 'ascii' ? '*' : SUIT_SIGNS[suitOf(card)];
    for (const [row, text] of [`${rank}  `, ` ${sign} `, `  ${rank}`].entries())
      screen.write(left, y + row, [text, ink]);
  }
}

/** Within 12 cells by 4. */
export function drawEmblem(screen: Screen, game: TerminalGame, at: ScreenPoint, theme: Theme): void {
  if (game === 'peanuts') drawPeanut(screen, at, SMALL_PEANUT, theme);
  else drawSmallHand(screen, at, theme);
}

/** Centred, and 9 rows high. */
export function drawBigEmblem(screen: Screen, game: TerminalGame, y: number, theme: Theme): void {
  if (game === 'peanuts') drawPeanut(screen, { x: 21, y }, BIG_PEANUT, theme);
  else drawCardFan(screen, { x: 24, y: y + 1 }, theme);
}

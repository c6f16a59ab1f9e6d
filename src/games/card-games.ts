// The games that play in a terminal and have a daily deal. This imports no rules.
import type { CardGameInfo } from './patience/variant.ts';
import { PEANUTS_INFO } from './peanuts/info.ts';
import { THIRTEEN_OUT_INFO } from './thirteen-out/info.ts';

export const TERMINAL_GAMES = ['peanuts', '13out'] as const;
export type TerminalGame = (typeof TERMINAL_GAMES)[number];

export const CARD_GAMES: Readonly<Record<TerminalGame, CardGameInfo>> = {
  peanuts: PEANUTS_INFO,
  '13out': THIRTEEN_OUT_INFO,
};

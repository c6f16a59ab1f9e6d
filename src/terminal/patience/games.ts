export const TERMINAL_GAMES = ['peanuts', '13out'] as const;
export type TerminalGame = (typeof TERMINAL_GAMES)[number];

export const GAME_TITLES: Readonly<Record<TerminalGame, string>> = { peanuts: 'Peanuts!', '13out': '13 Out' };

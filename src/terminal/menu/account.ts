// What the menu is handed for one caller.
import type { Result } from '../../core/result.ts';
import type { DrawMode } from '../../games/patience/variant.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { HighScore } from '../call/high-scores.ts';
import type { DealtGame } from '../patience/play.ts';

export type TableRow = Pick<HighScore, 'name' | 'isCaller'> & {
  /** What follows the name, each in a column of its own. */
  readonly figures: readonly string[];
  /** Anyone could have typed this name. */
  readonly isGuest: boolean;
};

/** Two tables side by side. */
export type TablePage = {
  /** Which rules, level or day they are for. */
  readonly caption: string;
  readonly headings: readonly [string, string];
  /** Explains the figures, where they are no score and time. */
  readonly note?: string;
  readonly read: () => Promise<Result<readonly (readonly TableRow[])[]>>;
};

/** One game's pages. */
type TableTab = { readonly title: string; readonly pages: readonly TablePage[] };

/** The game of a daily deal that a caller may start. */
export type DailyOption = {
  readonly kind: 'ranked' | 'unsure' | 'again' | 'guest' | 'in-play';
  /** Refuses if that is no longer so. */
  readonly deal: () => Promise<Result<DealtGame>>;
};

export type Account = {
  /** It may change during a call. */
  readonly nameNow: () => string;
  /** Why it is not the name that the caller gave. */
  readonly note: string | undefined;
  /** A guest is only their name, and cannot change it. */
  readonly rename: ((name: string) => Promise<Result<void>>) | undefined;
  /** A guest has no key to be known by. */
  readonly isGuest: boolean;
  readonly deal: (game: TerminalGame, draw: DrawMode) => DealtGame;
  readonly dailyOption: (game: TerminalGame) => Promise<DailyOption>;
  readonly tabs: readonly TableTab[];
  /** Today's tries, in the order of `TERMINAL_GAMES`. */
  readonly dailyPage: TablePage;
};

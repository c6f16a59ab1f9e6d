import { createContext, type Context, type FunctionComponent } from 'preact';
import type { GameInfo } from '../../core/rules/game.ts';
import type { ServerIni } from '../storage/file-defaults.ts';

export type ScreenProps = {
  /** What follows the `?` in an address such as `#/13out?deal=617`. */
  readonly query: URLSearchParams;
};

/** What each game's `screen.tsx` exports. */
export type GameModule = {
  readonly Screen: FunctionComponent<ScreenProps>;
  /** Runs before the screen is first drawn, on every visit. */
  readonly prepare?: (ini: ServerIni) => Promise<void>;
};

/** A screen whose code is fetched when it is chosen. Its address is `#/` and its `id`. */
export type ArcadePage = GameInfo & {
  readonly load: () => Promise<GameModule>;
  /** Other screens, each for an address whose query has that name, as `#/8ball?room=BCDF` has `room`. */
  readonly byQuery?: Readonly<Record<string, () => Promise<GameModule>>>;
};

/** A disk on the front page. */
export type ArcadeGame = ArcadePage & {
  readonly year: number;
  /** Who wrote the original. */
  readonly author: string;
  readonly pitch: string;
  /** What its daily challenge is, in a few words. */
  readonly challenge: string;
  readonly accent: string;
  /** The address of the picture on the disk's label. */
  readonly label: string;
};

export const CurrentGame: Context<ArcadeGame | undefined> = createContext<ArcadeGame | undefined>(undefined);

import type { Result } from '../result.ts';
import type { Rules, TurnRules } from './rules.ts';

/** The fields that `replay --json` prints for a position. */
export type Report = { readonly status: string };

/** What a game's `info.ts` declares. That file imports no rules, so a first screen can read it and stay small. */
export interface GameInfo {
  /** The `game` of a record. */
  readonly id: string;
  readonly title: string;
  /** The name of its INI file, which `Game.ini` reads. */
  readonly iniName?: string;
  /** Only a game that has `Game.boards` has this. */
  readonly ranking?: {
    /** Tells a player which games count. */
    readonly rule: string;
    /** Tells a player how its ratings are made. Only pool has them. */
    readonly ratingRule?: string;
    /** What its boards differ in, if it has several. */
    readonly boardsBy?: string;
    /** Every win has the same score, so a narrow table shows only the time. */
    readonly isByTime?: boolean;
    /** The board of its daily deal. A try with a lower score was lost, and only its day's table has it. */
    readonly daily?: { readonly board: string; readonly leastScore: number; readonly apart?: ApartBoard };
  };
}

/** A daily board whose scores do not compare with the game's others. `Game.boards` leaves it out. */
export type ApartBoard = {
  /** "Daily clearance". */
  readonly name: string;
  /** Over its figures: "Shots". */
  readonly heading: string;
  /** A higher score is always the better, so a game of fewest shots turns it back into shots here. */
  readonly figureOf: (score: number) => string;
};

/** A score table. `name` tells it from the game's other boards, and is empty where there are none. */
export type Board = { readonly board: string; readonly name: string };

export type GameIni = {
  readonly defaults: object;
  /** `values` holds only what the file sets. */
  read(bytes: Uint8Array): Result<{ readonly values: object; readonly warnings: readonly string[] }>;
};

/** All that the layers above know of a game. `Setup` and `Move` are plain JSON. */
export interface Game<
  Setup = unknown,
  State = unknown,
  Move = unknown,
  Engine extends Rules<Setup, State, Move> = Rules<Setup, State, Move>,
> extends GameInfo {
  readonly boards?: readonly Board[];
  readonly ini?: GameIni;
  /** Fills in every default, so that a record never depends on them. */
  parseSetup(raw: unknown): Result<Setup>;
  parseMove(raw: unknown): Result<Move>;
  /** Engine 1 first. A fix that changes any released replay is a new entry, and the old one stays. */
  readonly engines: readonly Engine[];
  report(state: State): Report;
  /** The position in a sentence, for `replay` without `--json`. */
  describe(state: State): string;
  /** The entries that one move adds to `replay --trace`. */
  trace?(before: State, move: Move, after: State): readonly object[];
}

export type TurnGame<Setup, State, Move, View> = Game<Setup, State, Move, TurnRules<Setup, State, Move, View>>;

import type { GameInfo } from '../../core/rules/game.ts';

export const DRAW_MODES = ['straight3', 'reverse3', 'draw1'] as const;
export type DrawMode = (typeof DRAW_MODES)[number];

export const DRAW_MODE_NAMES: Readonly<Record<DrawMode, string>> = {
  straight3: 'Straight 3',
  reverse3: 'Reverse 3',
  draw1: 'Draw 1',
};

export type CardGameInfo = GameInfo & { readonly boardOf: (draw: DrawMode) => string };

/** All that differs between the patience games once the cards are dealt. It is plain JSON, and part of the view. */
export type Variant = {
  readonly draw: DrawMode;
  /** Whether a card of the foundations' first rank takes the next lower one in a column. */
  readonly buildsOnBase: boolean;
  /** Whether a run may leave a column in part. If not, only the exposed card or the whole column moves. */
  readonly movesPartRuns: boolean;
  /** Whether each reserve card lies face down until the player flips it. */
  readonly needsFlip: boolean;
  /** Whether an empty column takes the top of the reserve at once. */
  readonly refillsColumns: boolean;
  /** With this many cards or fewer in stock and waste, they all lie on the waste and no longer turn. */
  readonly lastFew: number;
  /** How many cards of the waste the player sees. */
  readonly wasteShown: number;
  /** What ends the game: the reserve's last card, or the 52nd on the foundations. */
  readonly endsWith: 'reserve' | 'foundations';
  readonly hasClock: boolean;
  /** The manual's names, for sentences. */
  readonly words: {
    readonly reserve: string;
    readonly stock: string;
    readonly waste: string;
    readonly foundation: string;
  };
};

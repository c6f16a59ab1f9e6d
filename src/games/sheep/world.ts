import type { Random } from '../../core/rules/random.ts';
import type { Craft } from './craft.ts';
import type { Level, GridPoint } from './level.ts';
import type { SpawnArea } from './spawn-area.ts';
import type { Animal, Scoring } from './scoring.ts';

export type Bubble = GridPoint & {
  readonly animal: Animal;
  /** The tick at which it appeared. */
  readonly born: number;
};

export type World = {
  /** These three never change, so copies of a world share them. */
  readonly level: Level;
  readonly spawnArea: SpawnArea;
  readonly scoring: Scoring;

  readonly random: Random;
  readonly crafts: Craft[];
  readonly bubbles: Bubble[];
  readonly scores: number[];
  tick: number;
  /** The player who popped a sheep, and so ended the game. */
  shepherd: number | null;
};

/** All that a screen needs beside the level, as plain JSON. */
export type SheepView = {
  readonly tick: number;
  readonly crafts: readonly Readonly<Craft>[];
  readonly bubbles: readonly Bubble[];
  readonly scores: readonly number[];
  readonly shepherd: number | null;
};

type At = GridPoint & { readonly tick: number };

/** A `speed` is that of the blow, in squares a tick. */
export type SheepEvent =
  | (At & { readonly type: 'pop'; readonly player: number; readonly animal: Animal; readonly points: number })
  | (At & { readonly type: 'fall'; readonly player: number; readonly points: number })
  | (At & { readonly type: 'return'; readonly player: number })
  | (At & { readonly type: 'wall'; readonly player: number; readonly speed: number })
  | (At & { readonly type: 'shove'; readonly speed: number })
  | { readonly type: 'sheep-time'; readonly tick: number };

import type { Random } from '../../core/rules/random.ts';
import type { Craft } from './craft.ts';
import type { Level, GridPoint } from './level.ts';
import type { SpawnArea } from './spawn-area.ts';
import { isTrial, TRIAL_TICKS, type Animal, type Terms } from './scoring.ts';

export type Bubble = GridPoint & {
  readonly animal: Animal;
  /** The tick at which it appeared. */
  readonly born: number;
};

export type World = {
  /** These five never change, so copies of a world share them. */
  readonly level: Level;
  readonly spawnArea: SpawnArea;
  readonly terms: Terms;
  readonly seed: number;
  /** Each craft as it began. */
  readonly starts: readonly Readonly<Craft>[];

  readonly random: Random;
  readonly crafts: Craft[];
  readonly bubbles: Bubble[];
  readonly scores: number[];
  tick: number;
  /** The player who popped a sheep, and so ended the game. */
  shepherd: number | null;
};

export const isOver = ({ shepherd, terms, tick }: World): boolean =>
  shepherd !== null || (isTrial(terms) && tick >= TRIAL_TICKS);

type Play = {
  readonly crafts: readonly Craft[];
  readonly bubbles: readonly Bubble[];
  readonly scores: readonly number[];
};

/** Copies what a tick changes under either set of rules. A bubble is replaced, and never changed. */
export const copyOfPlay = <Copied extends Play>({
  crafts,
  bubbles,
  scores,
}: Copied): { crafts: Copied['crafts'][number][]; bubbles: Bubble[]; scores: number[] } => ({
  crafts: crafts.map((craft) => ({ ...craft })),
  bubbles: [...bubbles],
  scores: [...scores],
});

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

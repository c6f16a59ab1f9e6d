import type { AnimalName } from '../../../core/animals.ts';
import type { Random } from '../../../core/rules/random.ts';
import type { Craft } from '../craft.ts';
import type { GridPoint } from '../level.ts';
import type { Bubble, SheepEvent, SheepView } from '../world.ts';
import type { Floor } from './floor.ts';
import { FINAL_TICK } from './scoring.ts';

/** Each of these counts ticks down to 0. */
export type CraftTimers = {
  dashing: number;
  dashWait: number;
  /** Its animal's power is at work. */
  powered: number;
  powerWait: number;
  /** It does not answer its controls. */
  dazed: number;
};

export type PartyCraft = Craft & CraftTimers;

/** What a player has done in a round. */
export type Deeds = { pops: number; sheep: number; shoves: number; falls: number; dashes: number };

export type PartyWorld = {
  /** These two never change, so copies of a world share them. */
  readonly floor: Floor;
  readonly animals: readonly AnimalName[];

  readonly random: Random;
  readonly crafts: PartyCraft[];
  readonly bubbles: Bubble[];
  readonly scores: number[];
  readonly deeds: Deeds[];
  /** By player, the rival who last pushed them, and when. */
  readonly pushes: ({ readonly by: number; readonly tick: number } | undefined)[];
  tick: number;
  sheepLeft: number;
  /** From this tick on, the next new bubble holds a sheep. Null while one is out. */
  nextSheep: number | null;
  /** The player who popped the last sheep, and so ended the round. */
  shepherd: number | null;
};

export type PartyView = Omit<SheepView, 'crafts'> & {
  readonly crafts: readonly Readonly<PartyCraft>[];
  readonly sheepLeft: number;
};

type Deed = GridPoint & { readonly tick: number; readonly player: number };

export type RoundEvent =
  | SheepEvent
  | (Deed & { readonly type: 'dash' })
  /** `target` is where a power that works from afar has struck. */
  | (Deed & { readonly type: 'power'; readonly target?: GridPoint })
  /** Points for pushing `rival` off the floor. */
  | (Deed & { readonly type: 'credit'; readonly rival: number; readonly points: number })
  /** Points won or lost through a power. */
  | (Deed & { readonly type: 'bonus'; readonly points: number })
  | { readonly type: 'crumble'; readonly tick: number };

export const isOver = ({ shepherd, tick }: Pick<PartyView, 'shepherd' | 'tick'>): boolean =>
  shepherd !== null || tick >= FINAL_TICK;

export const isUsing = ({ animals, crafts }: PartyWorld, player: number, animal: AnimalName): boolean =>
  crafts[player]!.powered > 0 && animals[player] === animal;

/** No score goes below 0. It gives the points that were really added. */
export function addPoints({ scores }: PartyWorld, player: number, points: number): number {
  const added = Math.max(points, -scores[player]!) || 0;
  scores[player]! += added;
  return added;
}

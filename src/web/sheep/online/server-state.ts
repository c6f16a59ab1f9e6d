// What the server has said so far: the latest update, every bubble, and the events that the updates imply.
import { FALL_TICKS } from '../../../games/sheep/rules.ts';
import { fallPoints, pointsFor, type Terms } from '../../../games/sheep/scoring.ts';
import type { Bubble, SheepEvent } from '../../../games/sheep/world.ts';
import type { WorldUpdate } from '../../../protocol/games/sheep/messages.ts';

export class ServerState {
  readonly #terms: Terms;
  #update: WorldUpdate;
  #bubbles: readonly Bubble[];
  /** The tick of the latest update with every bubble. The next update may tell of pops from before it. */
  #wholeAt: number;

  constructor(terms: Terms, whole: WorldUpdate) {
    this.#terms = terms;
    this.#update = whole;
    this.#bubbles = whole.changes.map(({ bubble }) => bubble);
    this.#wholeAt = whole.tick;
  }

  get update(): WorldUpdate {
    return this.#update;
  }

  get bubbles(): readonly Bubble[] {
    return this.#bubbles;
  }

  /** New bubbles are dated `shownTick`, so that they swell from the moment that they are seen. */
  take(update: WorldUpdate, shownTick: number): SheepEvent[] {
    const events = this.#fallsAndReturnsIn(update);
    if (update.shove) events.push({ type: 'shove', tick: update.tick, ...update.shove });
    for (const { slot, bubble, poppedBy: player } of update.changes) {
      const tick = bubble.born;
      if (player === undefined) {
        this.#wholeAt = update.tick;
        this.#bubbles = this.#bubbles.with(slot, bubble);
      } else if (tick > this.#wholeAt) {
        const { x, y, animal } = this.#bubbles[slot]!;
        events.push({ type: 'pop', tick, player, animal, points: pointsFor(animal, tick, this.#terms), x, y });
        this.#bubbles = this.#bubbles.with(slot, { ...bubble, born: Math.max(tick, shownTick) });
      }
    }
    this.#update = update;
    return events;
  }

  #fallsAndReturnsIn({ tick, seats }: WorldUpdate): SheepEvent[] {
    return seats.flatMap(({ craft: { x, y, falling } }, player): SheepEvent[] => {
      const wasFalling = this.#update.seats[player]!.craft.falling > 0;
      if (wasFalling === falling > 0) return [];
      if (wasFalling) return [{ type: 'return', tick, player, x, y }];
      return [{ type: 'fall', tick: tick - FALL_TICKS + falling, player, points: fallPoints(this.#terms), x, y }];
    });
  }
}

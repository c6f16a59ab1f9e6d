// What the server has said so far: the latest frame, every bubble, and the events that the frames imply.
import { FALL_TICKS } from '../../../games/sheep/rules.ts';
import { FALL_POINTS, pointsFor, type Scoring } from '../../../games/sheep/scoring.ts';
import type { Bubble, SheepEvent } from '../../../games/sheep/world.ts';
import type { Frame } from '../../../protocol/games/sheep/messages.ts';

export class ToldWorld {
  readonly #scoring: Scoring;
  #frame: Frame;
  #bubbles: readonly Bubble[];
  /** The tick of the latest frame with every bubble. The next frame may tell of pops from before it. */
  #wholeAt: number;

  constructor(scoring: Scoring, whole: Frame) {
    this.#scoring = scoring;
    this.#frame = whole;
    this.#bubbles = whole.changes.map(({ bubble }) => bubble);
    this.#wholeAt = whole.tick;
  }

  get frame(): Frame {
    return this.#frame;
  }

  get bubbles(): readonly Bubble[] {
    return this.#bubbles;
  }

  /** New bubbles are dated `shownTick`, so that they swell from the moment that they are seen. */
  take(frame: Frame, shownTick: number): SheepEvent[] {
    const events = this.#fallsAndReturnsIn(frame);
    if (frame.shove) events.push({ type: 'shove', tick: frame.tick, ...frame.shove });
    for (const { slot, bubble, poppedBy: player } of frame.changes) {
      const tick = bubble.born;
      if (player === undefined) {
        this.#wholeAt = frame.tick;
        this.#bubbles = this.#bubbles.with(slot, bubble);
      } else if (tick > this.#wholeAt) {
        const { x, y, animal } = this.#bubbles[slot]!;
        events.push({ type: 'pop', tick, player, animal, points: pointsFor(animal, tick, this.#scoring), x, y });
        this.#bubbles = this.#bubbles.with(slot, { ...bubble, born: Math.max(tick, shownTick) });
      }
    }
    this.#frame = frame;
    return events;
  }

  #fallsAndReturnsIn({ tick, seats }: Frame): SheepEvent[] {
    return seats.flatMap(({ craft: { x, y, falling } }, player): SheepEvent[] => {
      const wasFalling = this.#frame.seats[player]!.craft.falling > 0;
      if (wasFalling === falling > 0) return [];
      if (wasFalling) return [{ type: 'return', tick, player, x, y }];
      return [{ type: 'fall', tick: tick - FALL_TICKS + falling, player, points: FALL_POINTS, x, y }];
    });
  }
}

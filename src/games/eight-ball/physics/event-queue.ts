import { BALL_IDS } from '../balls.ts';
import { POTTED, RESTING, type Body } from './body.ts';
import { NEVER } from './contact-time.ts';
import { meetingTime } from './predict.ts';

const SIZE = BALL_IDS.length;
const MOST_EVENTS = (SIZE * (SIZE + 1)) / 2;

/** Boxes are kept as whole numbers of this many to a metre, so that comparing them needs no branch. */
const BOX_SCALE = 65536;

const lowestIn = (set: number): number => 31 - Math.clz32(set & -set);

/** An event's place among those of the same instant: the lower ball goes first, and alone before it goes in a pair. */
const rankOf = (set: number): number => lowestIn(set) * SIZE + 31 - Math.clz32(set);

/**
 * The coming events. Few pairs ever meet, so a short unsorted list beats a table of them all.
 * A set of balls is a number with a bit for each.
 */
export class EventQueue {
  /** The event that `next` found. A ball that is alone in it is both `first` and `second`. */
  time = NaN;
  first = 0;
  second = 0;

  readonly #bodies: readonly Body[];
  readonly #times = new Float64Array(MOST_EVENTS);
  readonly #sets = new Int32Array(MOST_EVENTS);
  readonly #boxes = new Int32Array(4 * SIZE);
  #count = 0;
  #onTable = 0;
  #moving = 0;

  /** `bodies` are in the order of their indexes. */
  constructor(bodies: readonly Body[]) {
    this.#bodies = bodies;
  }

  clear(): void {
    this.#count = this.#onTable = this.#moving = 0;
  }

  /** Drops every event of two balls, or of one that is named twice. They meet nothing until they are added again. */
  remove(a: Body, b: Body): void {
    const gone = (1 << a.index) | (1 << b.index);
    const times = this.#times;
    const sets = this.#sets;
    const count = this.#count;
    let kept = 0;
    for (let event = 0; event < count; event++) {
      const set = sets[event]!;
      times[kept] = times[event]!;
      sets[kept] = set;
      kept += ((set & gone) - 1) >>> 31;
    }
    this.#count = kept;
    this.#onTable &= ~gone;
    this.#moving &= ~gone;
  }

  /** Lists a ball's lone event, and its meetings with the balls that are here already. */
  add(body: Body): void {
    if (body.phase === POTTED) return;
    const bit = 1 << body.index;
    const isMoving = body.phase !== RESTING;
    this.#keepBox(body);
    const others = isMoving ? this.#onTable : this.#moving;
    for (let near = others && others & this.#boxesMeeting(body.index); near !== 0; near &= near - 1) {
      const time = meetingTime(body, this.#bodies[lowestIn(near)]!);
      if (time !== NEVER) this.#list(time, bit | (near & -near));
    }
    this.#onTable |= bit;
    if (!isMoving) return;
    this.#moving |= bit;
    this.#list(body.since + body.span, bit);
  }

  /** Finds the next event. False when all is still. */
  next(): boolean {
    const times = this.#times;
    const sets = this.#sets;
    const count = this.#count;
    if (count === 0) return false;
    let soonest = times[0]!;
    let set = sets[0]!;
    for (let event = 1; event < count; event++) {
      const time = times[event]!;
      if (time > soonest || (time === soonest && rankOf(sets[event]!) > rankOf(set))) continue;
      soonest = time;
      set = sets[event]!;
    }
    this.time = soonest;
    this.first = lowestIn(set);
    this.second = 31 - Math.clz32(set);
    return true;
  }

  #list(time: number, set: number): void {
    this.#times[this.#count] = time;
    this.#sets[this.#count++] = set;
  }

  /** Cutting off the fractions keeps numbers in their order, so boxes that meet still do. */
  #keepBox(body: Body): void {
    const boxes = this.#boxes;
    const at = 4 * body.index;
    boxes[at] = body.left * BOX_SCALE;
    boxes[at + 1] = body.right * BOX_SCALE;
    boxes[at + 2] = body.bottom * BOX_SCALE;
    boxes[at + 3] = body.top * BOX_SCALE;
  }

  #boxesMeeting(index: number): number {
    const boxes = this.#boxes;
    const left = boxes[4 * index]!;
    const right = boxes[4 * index + 1]!;
    const bottom = boxes[4 * index + 2]!;
    const top = boxes[4 * index + 3]!;
    let apart = 0;
    for (let at = 4 * (SIZE - 1); at >= 0; at -= 4) {
      const signs = (right - boxes[at]!) | (boxes[at + 1]! - left) | (top - boxes[at + 2]!) | (boxes[at + 3]! - bottom);
      apart = (apart << 1) | (signs >>> 31);
    }
    return ~apart;
  }
}

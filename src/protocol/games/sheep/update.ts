// An update is the server's world at one tick, in about 140 bytes. It holds nothing of the random state.
import { AXIS_STEPS } from '../../../core/session/input-sampler.ts';
import type { Controls, Craft } from '../../../games/sheep/craft.ts';
import type { GridPoint } from '../../../games/sheep/level.ts';
import { FARM_ANIMALS, type Animal } from '../../../games/sheep/scoring.ts';
import type { Bubble } from '../../../games/sheep/world.ts';

export const TICKS_PER_UPDATE = 3;

type SeatUpdate = {
  readonly craft: Readonly<Craft>;
  /** Those of the latest tick. */
  readonly controls: Controls;
  readonly score: number;
  /** The seat's steering for every tick before this one has been played, on time or late. */
  readonly playedUntil: number;
};

export type BubbleChange = {
  readonly slot: number;
  readonly bubble: Bubble;
  /** Who popped the slot's last bubble. Undefined in a greeting, which lists every slot. */
  readonly poppedBy: number | undefined;
};

export type Shove = GridPoint & { readonly speed: number };

export type WorldUpdate = {
  readonly tick: number;
  readonly seats: readonly SeatUpdate[];
  readonly changes: readonly BubbleChange[];
  /** The hardest since the last update. */
  readonly shove: Shove | undefined;
};

const ANIMALS: readonly Animal[] = [...FARM_ANIMALS, 'sheep'];
const NOBODY = 0xf;

/** Steps to a unit, for what lies between -1 and 1. */
const FINE = 0x7fff;
/** Steps to a square. A bubble's exact place would give away the random number that scattered it. */
const COARSE = 256;

/** Every update is written here and then copied out. It has room for more changes than an update can count. */
const scratch = new DataView(new ArrayBuffer(4096));
let written = 0;
const put = (count: number): number => (written += count) - count;

/** Ticks take two bytes, which is enough for the longest game. A `short` may be signed or not. */
const out = {
  byte: (value: number): void => scratch.setUint8(put(1), value),
  short: (value: number): void => scratch.setUint16(put(2), Math.round(value)),
  long: (value: number): void => scratch.setInt32(put(4), value),
  float: (value: number): void => scratch.setFloat32(put(4), value),
};

export function encodeUpdate({ tick, seats, changes, shove }: WorldUpdate): Uint8Array {
  written = 0;
  out.short(tick);
  out.byte(seats.length);
  out.byte(changes.length);
  for (const { craft, controls, score, playedUntil } of seats) {
    out.byte(controls.steer * AXIS_STEPS + AXIS_STEPS);
    out.byte(controls.thrust * AXIS_STEPS + AXIS_STEPS);
    out.float(craft.x);
    out.float(craft.y);
    out.short(craft.vx * FINE);
    out.short(craft.vy * FINE);
    out.short(craft.headingX * FINE);
    out.short(craft.headingY * FINE);
    out.short(craft.turn * FINE);
    out.byte(craft.falling);
    out.byte(craft.shield);
    out.long(score);
    out.short(playedUntil);
  }
  for (const { slot, bubble, poppedBy = NOBODY } of changes) {
    out.byte(slot);
    out.byte((poppedBy << 4) | ANIMALS.indexOf(bubble.animal));
    out.short(bubble.x * COARSE);
    out.short(bubble.y * COARSE);
    out.short(bubble.born);
  }
  if (shove) {
    out.short(shove.x * COARSE);
    out.short(shove.y * COARSE);
    out.short(shove.speed * FINE);
  }
  return new Uint8Array(scratch.buffer.slice(0, written));
}

export function decodeUpdate(bytes: Uint8Array): WorldUpdate {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let at = 0;
  const take = (count: number): number => (at += count) - count;
  const byte = (): number => view.getUint8(take(1));
  const short = (): number => view.getUint16(take(2));
  const fine = (): number => view.getInt16(take(2)) / FINE;
  const float = (): number => view.getFloat32(take(4));
  const axis = (): number => (byte() - AXIS_STEPS) / AXIS_STEPS;
  const place = (): GridPoint => ({ x: short() / COARSE, y: short() / COARSE });

  function seat(): SeatUpdate {
    const controls = { steer: axis(), thrust: axis() };
    const motion = { x: float(), y: float(), vx: fine(), vy: fine(), headingX: fine(), headingY: fine(), turn: fine() };
    const [falling, shield] = [byte(), byte()];
    const craft = { ...motion, thrust: falling > 0 ? 0 : controls.thrust, falling, shield };
    return { craft, controls, score: view.getInt32(take(4)), playedUntil: short() };
  }

  function change(): BubbleChange {
    const [slot, kind] = [byte(), byte()];
    const bubble = { ...place(), animal: ANIMALS[kind & 0xf]!, born: short() };
    return { slot, bubble, poppedBy: kind >> 4 === NOBODY ? undefined : kind >> 4 };
  }

  const [tick, seatCount, changeCount] = [short(), byte(), byte()];
  const seats = Array.from({ length: seatCount }, seat);
  const changes = Array.from({ length: changeCount }, change);
  return { tick, seats, changes, shove: at < bytes.length ? { ...place(), speed: fine() } : undefined };
}

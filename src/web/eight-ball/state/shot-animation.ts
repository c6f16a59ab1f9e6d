// One shot as it is watched: the engine's own parabolas, read at the time that the clock shows.
import { ballsIn, distance, type BallId, type TablePoint } from '../../../games/eight-ball/balls.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { BALL_RADIUS } from '../../../games/eight-ball/physics/constants.ts';
import {
  trajectoryOf,
  type Trajectory,
  type ShotEvent,
  type Spin,
} from '../../../games/eight-ball/physics/trajectory.ts';
import { DROPS } from '../../../games/eight-ball/physics/geometry.ts';
import type { Shot } from '../../../games/eight-ball/physics/motion.ts';
import { TRAY, traySlot } from '../draw/projection.ts';

/** The cue comes forward for this long before the strike, which is at time 0. */
export const STROKE_SECONDS = 0.1;
const SINK_SECONDS = 0.3;
const UNDER_TABLE_SECONDS = 0.35;
const TRAY_SECONDS = 0.8;
const HURRY_RATE = 6;
const SLOW_RATE = 0.25;
/** A replay is slow until just after the last ball is hit or potted, but for no more of the shot than this. */
const MOST_SLOW_SECONDS = 3;

type MovingBall = {
  readonly id: BallId;
  readonly at: TablePoint;
  readonly spin: Spin;
  /** How far it has fallen into a pocket, from 0 to 1. */
  readonly sunk: number;
};

export type Impact = {
  readonly kind: 'cue' | 'ball' | 'cushion' | 'pocket';
  readonly time: number;
  /** The change of speed, in metres a second. */
  readonly strength: number;
  readonly at: TablePoint;
};

export const between = (from: TablePoint, to: TablePoint, share: number): TablePoint => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

function impactsOf({ t, type, balls: [ball] }: ShotEvent): Impact[] {
  if (!ball || type === 'roll' || type === 'rest') return [];
  return [{ kind: type, time: t, strength: distance(ball.before, ball.v), at: ball.p }];
}

export class ShotAnimation {
  readonly before: PoolFrame;
  readonly shot: Shot;
  readonly isReplay: boolean;
  readonly #trajectory: Trajectory;
  readonly #slowUntil: number;
  readonly #drops: readonly ShotEvent[];
  readonly #impacts: readonly Impact[];
  readonly #end: number;
  #time = -STROKE_SECONDS;
  #clock: number;
  #rate = 1;

  constructor(before: PoolFrame, shot: Shot, now: number, isReplay = false) {
    this.isReplay = isReplay;
    this.before = before;
    this.shot = shot;
    this.#clock = now;
    this.#trajectory = trajectoryOf(before.table, before.balls, shot);
    const { events, duration } = this.#trajectory;
    this.#drops = events.filter(({ type }) => type === 'pocket');
    this.#impacts = [
      { kind: 'cue', time: 0, strength: shot.speed, at: before.balls.white },
      ...events.flatMap(impactsOf),
    ];
    const lastOfNote = events.findLast(({ type }) => type === 'ball' || type === 'pocket')?.t ?? 0;
    this.#slowUntil = isReplay ? Math.min(MOST_SLOW_SECONDS, lastOfNote + SINK_SECONDS) : -Infinity;
    this.#end = Math.max(
      duration,
      ...this.#drops.map(({ t }) => t + SINK_SECONDS + UNDER_TABLE_SECONDS + TRAY_SECONDS),
    );
  }

  /** Seconds from the strike. */
  get time(): number {
    return this.#time;
  }

  /** Until the last ball is in the tray. */
  get duration(): number {
    return this.#end;
  }

  get isOver(): boolean {
    return this.#time >= this.#end;
  }

  hurry(): void {
    this.#rate = HURRY_RATE;
  }

  /** Moves on to `now`, in milliseconds, and returns the impacts on the way. */
  advance(now: number): Impact[] {
    const from = this.#time;
    const seconds = (Math.max(0, now - this.#clock) / 1000) * this.#rate;
    const slow = Math.min(seconds, Math.max(0, this.#slowUntil - from) / SLOW_RATE);
    this.#time += slow * SLOW_RATE + (seconds - slow);
    this.#clock = Math.max(now, this.#clock);
    return this.#impacts.filter(({ time }) => time > from && time <= this.#time);
  }

  /** The balls that were on the table before the shot, wherever they now are in sight. */
  balls(): MovingBall[] {
    return ballsIn(this.before.balls).flatMap((id) => {
      const motion = this.#trajectory.motionAt(id, this.#time);
      return motion ? [{ id, at: motion.p, spin: motion.w, sunk: 0 }] : this.#afterDrop(id);
    });
  }

  #afterDrop(id: BallId): MovingBall[] {
    const drop = this.#drops.find(({ balls }) => balls[0]!.id === id)!;
    const since = this.#time - drop.t;
    if (since < SINK_SECONDS) {
      const { p, before } = drop.balls[0]!;
      const pocket = DROPS.find(({ x, y, radius }) => distance(p, [x, y]) < 2 * radius)!;
      // It carries on at its own speed, or tips in if it had none.
      const travelled = Math.max(since / SINK_SECONDS, (Math.hypot(...before) * since) / pocket.radius);
      const at = between(p, [pocket.x, pocket.y], Math.min(1, travelled));
      return [{ id, at, spin: [-before[1] / BALL_RADIUS, before[0] / BALL_RADIUS, 0], sunk: since / SINK_SECONDS }];
    }
    const share = Math.min(1, (since - SINK_SECONDS - UNDER_TABLE_SECONDS) / TRAY_SECONDS);
    if (id === 'white' || share < 0) return [];
    const earlier = this.#drops.slice(0, this.#drops.indexOf(drop)).filter(({ balls }) => balls[0]!.id !== 'white');
    const [mouth, slot]: [TablePoint, TablePoint] = [
      [TRAY.x, BALL_RADIUS - TRAY.halfLength],
      traySlot(this.before.down.length + earlier.length),
    ];
    const speed = (2 * (1 - share) * distance(mouth, slot)) / TRAY_SECONDS;
    return [{ id, at: between(mouth, slot, share * (2 - share)), spin: [-speed / BALL_RADIUS, 0, 0], sunk: 0 }];
  }
}

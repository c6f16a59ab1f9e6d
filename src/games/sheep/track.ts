// One craft's flight, coarse enough for a link. A record would not do: it needs every craft's every move.
import type { GameRecord } from '../../core/rules/record.ts';
import { craftAt, type Craft } from './craft.ts';
import { sheep } from './game.ts';
import type { GridPoint } from './level.ts';
import { FALL_TICKS } from './rules.ts';
import type { SheepMove, SheepSetup } from './setup.ts';
import { distanceBetween } from './spawn-area.ts';

export const TICKS_PER_MARK = 20;
/** A mark's place is a whole number of these steps. */
export const STEPS_TO_A_SQUARE = 4;

type Mark = GridPoint & { readonly score: number };

export type Track = {
  /** From tick 0, at every `TICKS_PER_MARK`. The last is at the end of the game. */
  readonly marks: readonly Mark[];
  /** The ticks at which it fell. */
  readonly falls: readonly number[];
  readonly lastTick: number;
};

const toStep = (squares: number): number => Math.round(squares * STEPS_TO_A_SQUARE) / STEPS_TO_A_SQUARE || 0;

export const markCountOf = (lastTick: number): number => Math.ceil(lastTick / TICKS_PER_MARK) + 1;

/** The record must be known to be legal. */
export function trackOf({ engine, setup, moves }: GameRecord<SheepSetup, SheepMove>, player: number): Track {
  const rules = sheep.engines[engine - 1]!;
  const run = rules.start(setup);
  const [marks, falls]: [Mark[], number[]] = [[], []];
  function mark(): void {
    const { x, y } = run.world.crafts[player]!;
    marks.push({ x: toStep(x), y: toStep(y), score: run.world.scores[player]! });
  }
  function play(move: SheepMove): void {
    if (!rules.play(run, move).ok) return;
    for (const event of run.events) if (event.type === 'fall' && event.player === player) falls.push(event.tick);
  }
  for (const move of moves) {
    while (marks.length * TICKS_PER_MARK <= move.tick && !rules.outcome(run)) {
      play({ tick: marks.length * TICKS_PER_MARK });
      mark();
    }
    play(move);
  }
  if (marks.length < markCountOf(run.tick)) mark();
  return { marks, falls, lastTick: run.tick };
}

export const scoreAt = ({ marks, lastTick }: Track, tick: number): number =>
  marks[tick >= lastTick ? marks.length - 1 : Math.floor(tick / TICKS_PER_MARK)]!.score;

/** The Catmull-Rom curve from `b` to `c`. */
const curve = (a: number, b: number, c: number, d: number, share: number): number =>
  b + (share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))) / 2;

/** In squares. Less motion than this is only the rounding of the marks. */
const LEAST_MOTION = 0.4;

/** The craft at any moment, also between ticks, or undefined once its game has ended. Its nose follows its path. */
export function craftOnTrack({ marks, falls, lastTick }: Track, tick: number): Craft | undefined {
  if (tick > lastTick) return undefined;
  // A craft comes back from a fall in another place, so the curve takes no mark from across that moment.
  const cameBack = falls.findLast((fall) => fall + FALL_TICKS <= tick);
  const fell = falls.find((fall) => fall + FALL_TICKS > tick) ?? Infinity;
  const first = cameBack === undefined ? 0 : Math.ceil((cameBack + FALL_TICKS) / TICKS_PER_MARK);
  const last = Math.ceil((fell + FALL_TICKS) / TICKS_PER_MARK) - 1;
  const markAt = (index: number): Mark => marks[Math.min(Math.max(first, index), last, marks.length - 1)]!;
  function placeAt(time: number): GridPoint {
    const index = Math.floor(time);
    const [a, b, c, d] = [markAt(index - 1), markAt(index), markAt(index + 1), markAt(index + 2)];
    return { x: curve(a.x, b.x, c.x, d.x, time - index), y: curve(a.y, b.y, c.y, d.y, time - index) };
  }
  const time = tick / TICKS_PER_MARK;
  let heading = { x: 1, y: 0 };
  // A craft at rest takes its heading from a longer stretch of the path.
  for (let span = 0.5; span < 2 * marks.length; span *= 2) {
    const [from, to] = [placeAt(time - span), placeAt(time + span)];
    const distance = distanceBetween(from, to);
    if (distance < LEAST_MOTION) continue;
    heading = { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
    break;
  }
  return { ...craftAt(placeAt(time), heading), falling: tick >= fell ? fell + FALL_TICKS - tick : 0 };
}

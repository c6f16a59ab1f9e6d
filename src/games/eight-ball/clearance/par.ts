// A table and its par, from a seed. The work is a count of shots and not a time, so every engine finds the same.
import { unwrap } from '../../../core/result.ts';
import { seeded, type Random } from '../../../core/rules/random.ts';
import { startOfDay } from '../../../core/days.ts';
import type { BallLayout } from '../balls.ts';
import { ballsWanted, foulIn, isWantedPot } from '../drills/drill.ts';
import { play as playPool, type PoolFrame } from '../frame.ts';
import { Ideas } from '../opponent/ideas.ts';
import { SKILLS, type Skill } from '../opponent/levels.ts';
import { leaveFor } from '../opponent/outlook.ts';
import { Search, type Goal } from '../opponent/search.ts';
import { nextSlip, shotOf } from '../opponent/stroke.ts';
import { Survey } from '../opponent/survey.ts';
import { think } from '../opponent/think.ts';
import type { Shot } from '../physics/motion.ts';
import { nextLayout } from './layout.ts';
import { play, shotsIn, start } from './rules.ts';
import { MOST_SHOTS, type ClearanceSetup } from './setup.ts';

/** A fair pub player, who misses now and then. With no spin, so that par is as fair to the classic control. */
const PAR_PLAYER: Skill = {
  ...SKILLS.easy,
  hand: { aim: 0.005, speed: 0.08, spin: 0.035 },
  paces: [1.15, 1.6, 2.2],
  allowance: 1,
  isSchooled: true,
  rounds: [[4, 5]],
  finalists: 2,
  finalTrials: 9,
};

/** Par is the middle one of this many tries, so one lucky or unlucky try does not set it. */
const TRIES = 5;
/** A table with a higher par is too long for a daily, and is passed over. */
export const HIGHEST_PAR = 10;

/** What a miss is worth, where a foul is worth 0. The next pot that a shot leaves is worth `LEAVE_WORTH` more. */
const [MISS_WORTH, POT_WORTH, LEAVE_WORTH] = [0.35, 0.7, 0.3];

function goalOf(before: PoolFrame): Goal {
  const isPot = (after: PoolFrame): boolean => !foulIn(before, after) && isWantedPot(before, after);
  function worthOf(after: PoolFrame): number {
    if (foulIn(before, after)) return 0;
    const next = ballsWanted(after);
    const leave = next.length > 0 ? leaveFor(new Survey(after.balls), next) : 1;
    return (isPot(after) ? POT_WORTH : MISS_WORTH) + LEAVE_WORTH * leave;
  }
  return { isPot, worthOf };
}

/** `count` has the penalties too, and is infinite if the table was not cleared. */
export type SearchTry = { readonly shots: readonly Shot[]; readonly count: number };

export function tryTable(balls: BallLayout, skill: Skill, random: Random): SearchTry {
  const shots: Shot[] = [];
  let state = start({ balls, par: MOST_SHOTS });
  while (state.status === 'playing') {
    const { frame } = state;
    const wanted = ballsWanted(frame);
    const slip = nextSlip(random);
    const search = new Search({ play: playPool }, frame, goalOf(frame), skill.hand, random);
    shots.push(shotOf(think(search, new Ideas(frame, wanted, wanted), skill).stroke, skill.hand, slip));
    state = unwrap(play(state, shots.at(-1)!));
  }
  return { shots, count: state.status === 'cleared' ? shotsIn(state) : Infinity };
}

/** `shots` clear the table in par. */
export type ClearedTable = { readonly setup: ClearanceSetup; readonly shots: readonly Shot[] };

export function clearedTable(seed: number): ClearedTable {
  const random = seeded(seed);
  for (;;) {
    const balls = nextLayout(random);
    const tries = Array.from({ length: TRIES }, () => tryTable(balls, PAR_PLAYER, random));
    const fair = tries.filter(({ count }) => count <= HIGHEST_PAR).sort((a, b) => a.count - b.count);
    const middle = fair[(TRIES - 1) / 2];
    if (middle) return { setup: { balls, par: middle.count }, shots: middle.shots };
  }
}

/** The table of a day that no server ranks. */
export const tableOfDay = (day: string): ClearedTable => clearedTable(startOfDay(day));

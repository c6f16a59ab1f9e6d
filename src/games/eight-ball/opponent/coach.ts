// "Show me a shot": the opponent's search, put to work for a person in practice.
import { seeded } from '../../../core/rules/random.ts';
import { ballsIn, type BallId } from '../balls.ts';
import { play, type PoolFrame } from '../frame.ts';
import type { Shot } from '../physics/motion.ts';
import { objectBalls } from '../referee/referee.ts';
import { Ideas } from './ideas.ts';
import { SKILLS, type Skill } from './levels.ts';
import { leaveFor } from './outlook.ts';
import { Search, type Goal } from './search.ts';
import { NO_SLIP, shotOf } from './stroke.ts';
import { Survey } from './survey.ts';
import { think } from './think.ts';

export type Advice = {
  readonly shot: Shot;
  /** What the shot pots when it is played exactly. */
  readonly ball: BallId;
  /** From 0 to 1, for a player who cues as steadily as `medium`. */
  readonly chance: number;
};

/** What a good leave adds to a pot. */
const LEAVE_SHARE = 0.2;
const TRIALS_FOR_CHANCE = 201;

const COACH: Skill = { ...SKILLS.hard, hand: SKILLS.medium.hand, contentWith: 0.6, finalTrials: TRIALS_FOR_CHANCE };

/** The black is left until last. */
function targetsIn({ balls }: PoolFrame): BallId[] {
  const all = objectBalls(ballsIn(balls));
  return all.length > 1 ? all.filter((id) => id !== 'black') : all;
}

/** Undefined if no pot is found. The classic controls have no spin, so it can be left out. */
export function advise(frame: PoolFrame, withSpin: boolean): Advice | undefined {
  const targets = targetsIn(frame);
  if (targets.length === 0) return undefined;
  const pottedIn = ({ lastShot }: PoolFrame): BallId | undefined =>
    lastShot!.potted.includes('white') ? undefined : lastShot!.potted.find((id) => targets.includes(id));
  const goal: Goal = {
    isPot: (after) => pottedIn(after) !== undefined,
    worthOf: (after) =>
      pottedIn(after) ? 1 - LEAVE_SHARE * (1 - leaveFor(new Survey(after.balls), targetsIn(after))) : 0,
  };
  const skill: Skill = withSpin ? COACH : { ...COACH, spins: [[0, 0]] };
  const { stroke, pots } = think(
    new Search({ play }, frame, goal, skill.hand, seeded(1)),
    new Ideas(frame, targets, targets),
    skill,
  );
  const shot = shotOf(stroke, skill.hand, NO_SLIP);
  const after = play(frame, shot);
  const ball = after.ok ? pottedIn(after.value) : undefined;
  return ball && { shot, ball, chance: pots };
}

// The computer's player. It sees the frame that a person sees, and answers with the moves that a person could make.
import { seeded } from '../../../core/rules/random.ts';
import { ballsIn } from '../balls.ts';
import { play, type PoolEngine, type PoolFrame } from '../frame.ts';
import type { PoolMove } from '../moves.ts';
import { ballsToPot } from '../referee/referee.ts';
import { refereeFor } from '../referee/rule-sets.ts';
import { breakStroke } from './break.ts';
import { Ideas } from './ideas.ts';
import { SKILLS, type OpponentLevel, type Skill } from './levels.ts';
import { betterColour, outlookFor } from './outlook.ts';
import { Search, type Goal } from './search.ts';
import { kindOfShot, type ShotKind } from './shot-kind.ts';
import { nextSlip, NO_SLIP, shotOf } from './stroke.ts';
import { think } from './think.ts';

export type Decision = {
  /** A choice of colour, or a shot, which may follow a placing of the white. */
  readonly moves: readonly PoolMove[];
  /** What the shot is meant to be. */
  readonly kind: ShotKind | 'break' | 'choice';
  /** How many shots were simulated. */
  readonly simulated: number;
};

/** Even from a lost position a player makes an honest try, and does not foul to gain by it. */
const FOUL_SHAME = 0.1;

function goalOf(frame: PoolFrame, { isSchooled }: Skill): Goal {
  const { turn } = frame.standing;
  const toPot = ballsToPot(frame.standing, ballsIn(frame.balls));
  const isPot = ({ lastShot, standing }: PoolFrame): boolean =>
    !lastShot!.foul && (standing.winner ?? standing.turn) === turn && lastShot!.potted.some((id) => toPot.includes(id));
  const atAGlance = (after: PoolFrame): number =>
    after.standing.winner === null ? (isPot(after) ? 0.8 : after.lastShot!.foul ? 0.3 : 0.5) : outlookFor(after, turn);
  return {
    isPot,
    worthOf: (after) =>
      (isSchooled ? outlookFor(after, turn) : atAGlance(after)) - (after.lastShot!.foul ? FOUL_SHAME : 0),
  };
}

/** `frame` is a match that is not over. The work is a count of shots and not a time, so a seed fixes the answer. */
export function decide(frame: PoolFrame, level: OpponentLevel, seed: number, engine: PoolEngine = { play }): Decision {
  const { mode, rules, balls, standing } = frame;
  if (standing.status === 'choosing') return { moves: [{ choose: betterColour(frame) }], kind: 'choice', simulated: 0 };

  const skill = SKILLS[level];
  const random = seeded(seed);
  // The error of the real stroke is drawn apart from the trials, so the search learns nothing of it.
  const slip = nextSlip(random);
  if (standing.stroke === 'break') {
    return { moves: [shotOf(breakStroke(frame), skill.hand, slip)], kind: 'break', simulated: 0 };
  }

  const onTable = ballsIn(balls);
  const on = refereeFor(mode, rules).ballsOn(standing, onTable);
  const toPot = ballsToPot(standing, onTable);
  const search = new Search(engine, frame, goalOf(frame, skill), skill.hand, random);
  const { stroke } = think(search, new Ideas(frame, toPot.length > 0 ? toPot : on, on), skill);
  const kind = kindOfShot(frame.table, { ...balls, white: stroke.from }, shotOf(stroke, skill.hand, NO_SLIP), toPot);
  const placing: PoolMove[] = stroke.from === balls.white ? [] : [{ place: stroke.from, ball: 'white' }];
  return { moves: [...placing, shotOf(stroke, skill.hand, slip)], kind, simulated: search.simulated };
}

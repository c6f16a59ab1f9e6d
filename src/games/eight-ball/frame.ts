// One frame of pool. It joins the physics, which says where the balls go, to the referee, who says what that means.
import { ok, refuse, type Result } from '../../core/result.ts';
import {
  BALL_IDS,
  ballsIn,
  distance,
  spoken,
  type BallId,
  type BallLayout,
  type TablePoint,
  type Positions,
} from './balls.ts';
import { isShot, type Choice, type Placing, type PoolMove } from './moves.ts';
import type { TableConstants } from './physics/constants.ts';
import type { Shot } from './physics/motion.ts';
import { isInBaulk, obstacleAt, spotForBlack, spotForWhite } from './physics/placing.ts';
import { rack } from './physics/rack.ts';
import { isInSight } from './physics/sight.ts';
import { EVENT_CAP, simulate } from './physics/simulate.ts';
import { OPENING, takeColour, type Foul, type Player, type Ruling, type Standing } from './referee/referee.ts';
import { refereeFor, type Mode, type RuleName } from './referee/rule-sets.ts';
import type { PoolSetup } from './setup.ts';

export type LastShot = {
  readonly player: Player;
  readonly firstHit: BallId | null;
  readonly potted: readonly BallId[];
  readonly foul: Foul | null;
  readonly reset: Ruling['reset'] | null;
};

/** Plain JSON. Nothing in pool is hidden, so this is both the state and the view. */
export type PoolFrame = {
  readonly mode: Mode;
  readonly rules: RuleName;
  readonly table: TableConstants;
  /** The seed of the latest rack. If the rules call for another, it has the next seed. */
  readonly rack: number;
  readonly balls: BallLayout;
  /** The balls that are off the table, in the order that they left it. */
  readonly down: readonly BallId[];
  readonly standing: Standing;
  /** Null unless the last move was a shot. */
  readonly lastShot: LastShot | null;
};

/** What comes of a move, by one engine. */
export type PoolEngine = { play(frame: PoolFrame, move: PoolMove): Result<PoolFrame> };

/** A nearer aim gives no direction. */
const NEAREST_AIM = 1e-9;

const hasWhite = (balls: Positions): balls is BallLayout => balls.white !== undefined;

export function start(setup: PoolSetup): PoolFrame {
  const { mode, rules, table } = setup;
  const common = { mode, rules, table, lastShot: null };
  if ('rack' in setup) {
    return {
      ...common,
      rack: setup.rack,
      balls: rack(setup.rack),
      down: [],
      standing: refereeFor(mode, rules).opening,
    };
  }
  const { balls, turn, shots, colours, stroke, hand } = setup;
  const standing = { ...OPENING, turn, shots, colours, stroke, hand };
  return { ...common, rack: 0, balls, down: BALL_IDS.filter((id) => !balls[id]), standing };
}

function shoot(frame: PoolFrame, shot: Shot): Result<PoolFrame> {
  const { mode, rules, table } = frame;
  if (distance(shot.aim, frame.balls.white) <= NEAREST_AIM) {
    return refuse('The aim is the centre of the white, which gives no direction.');
  }
  const {
    balls: stopped,
    firstHit,
    potted,
    reachedCushion,
    pastMiddle,
    eventCount,
  } = simulate(table, frame.balls, shot);
  if (eventCount >= EVENT_CAP) return refuse('This shot never comes to rest, which is a fault in Coverdisk.');
  const wasInSight = (id: BallId): boolean => isInSight(table, frame.balls, id);
  const facts = { onTable: ballsIn(frame.balls), firstHit, potted, reachedCushion, pastMiddle, wasInSight };
  const { standing, foul, reset = null } = refereeFor(mode, rules).judge(frame.standing, facts);
  const lastShot = { player: frame.standing.turn, firstHit: firstHit ?? null, potted, foul, reset };
  if (reset === 'rack')
    return ok({ ...frame, rack: frame.rack + 1, balls: rack(frame.rack + 1), down: [], standing, lastShot });

  const lying = reset === 'black' ? { ...stopped, black: spotForBlack(table, stopped) } : stopped;
  const balls = hasWhite(lying) ? lying : { white: spotForWhite(table, lying), ...lying };
  return ok({ ...frame, balls, down: [...frame.down, ...potted.filter((id) => !balls[id])], standing, lastShot });
}

function choose(frame: PoolFrame, choice: Choice): Result<PoolFrame> {
  if (frame.standing.status === 'choosing') {
    return ok({ ...frame, standing: takeColour(frame.standing, choice.choose), lastShot: null });
  }
  return refuse('A colour is chosen only after both are potted on an open table.');
}

export const mayPickUp = ({ mode, standing }: PoolFrame, ball: BallId): boolean =>
  mode === 'practice' || (ball === 'white' && standing.hand !== null);

/** Why a ball that is in the hand cannot be put down at `point`, if it cannot. */
export function faultInPlacing(
  { table, balls, standing }: PoolFrame,
  ball: BallId,
  point: TablePoint,
): string | undefined {
  const obstacle = obstacleAt(table, balls, ball, point);
  if (obstacle === 'edge') return 'A ball must be placed on the cloth.';
  if (standing.hand === 'baulk' && !isInBaulk(point)) return 'The white must go on or behind the baulk line.';
  return obstacle && `There is no room there: ${spoken(obstacle)} is in the way.`;
}

function place(frame: PoolFrame, { ball, place: point }: Placing): Result<PoolFrame> {
  if (!mayPickUp(frame, ball)) {
    const isEverInHand = refereeFor(frame.mode, frame.rules).hands.length > 0;
    if (isEverInHand) return refuse('In a match only the white is moved by hand, and only while it is in hand.');
    return refuse(`Under the ${frame.rules} rules, a ball is moved by hand only in practice.`);
  }
  const fault = faultInPlacing(frame, ball, point);
  if (fault) return refuse(fault);
  const down = frame.down.filter((id) => id !== ball);
  return ok({ ...frame, balls: { ...frame.balls, [ball]: point }, down, lastShot: null });
}

export function play(frame: PoolFrame, move: PoolMove): Result<PoolFrame> {
  const { status } = frame.standing;
  if (status === 'finished') return refuse('The game is over.');
  if ('choose' in move) return choose(frame, move);
  if (status === 'choosing') return refuse('Both colours were potted: choose "red" or "yellow" first.');
  return isShot(move) ? shoot(frame, move) : place(frame, move);
}

// Metres, seconds and radians. Sliding friction, spin decay, ball restitution and cushion friction follow
// the defaults of ekiefl/pooltool.
import type { BallId } from '../balls.ts';

export const GRAVITY = 9.81;
export const BALL_RADIUS = 0.0254;
export const SIDE_SPIN_DECAY = 11;
export const BALL_RESTITUTION = 0.95;
export const CUSHION_FRICTION = 0.2;

/** The angle by which a cushion's nose stands above a ball's centre. */
export const NOSE_SINE = 0.28;
export const NOSE_COSINE = 0.96;

/** Every contact parts at least this fast, which ends what would be endless, ever smaller bounces. */
export const LEAST_PARTING_SPEED = 0.005;

/** Two surfaces that slip more slowly than this are gripping. */
export const LEAST_SLIP = 1e-9;

/** A path must go this deep to be a contact, or a ball that rolls along a cushion would hit it for ever. */
export const CONTACT_DEPTH = 1e-11;

/** For a solid sphere, an impulse at the surface changes that surface's speed by spin 2.5 times as much as by travel. */
export const SPIN_GAIN = 2.5;
export const SLIP_GAIN = 1 + SPIN_GAIN;

/** What differs from one pub's table to the next. */
export type TableConstants = {
  /** A coin-operated table has a small white, so that its mechanism can return it. */
  readonly white: 'full' | 'small';
  /** Coefficients of friction. */
  readonly cloth: { readonly slide: number; readonly roll: number };
  /** The share of a ball's speed that a square hit returns. */
  readonly cushion: number;
};

export const STANDARD_TABLE: TableConstants = { white: 'full', cloth: { slide: 0.2, roll: 0.0125 }, cushion: 0.9 };

const SMALL_WHITE = { radius: 0.0238125, mass: 0.824 };

const isSmall = (id: BallId, table: TableConstants): boolean => id === 'white' && table.white === 'small';

export const radiusOf = (id: BallId, table: TableConstants): number =>
  isSmall(id, table) ? SMALL_WHITE.radius : BALL_RADIUS;

/** In units of a coloured ball's mass. */
export const massOf = (id: BallId, table: TableConstants): number => (isSmall(id, table) ? SMALL_WHITE.mass : 1);

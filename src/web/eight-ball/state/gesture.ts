import type { BallId, TablePoint } from '../../../games/eight-ball/balls.ts';
import type { Projection } from '../draw/projection.ts';

export type Touch = {
  readonly pointerId: number;
  readonly at: TablePoint;
  readonly projection: Projection;
  /** A mouse can point without pressing. */
  readonly isMouse: boolean;
};

export type Grip = { readonly id: BallId; readonly at: TablePoint };

/** What a press is for. Where it begins decides that. */
export type Purpose =
  /** The classic cursor, the bar, a mouse's pull, or a finger that turns the cue. */
  | { readonly kind: 'point' | 'bar' | 'pull' | 'turn' }
  | { readonly kind: 'ball'; readonly ball: Grip }
  /** It was meant for a ball, and does nothing. */
  | { readonly kind: 'miss' };

/** A press of the mouse, a pen or a finger, until it is let go or cancelled. */
export type Gesture = Purpose & { readonly start: Touch; readonly last: Touch; readonly hasMoved: boolean };

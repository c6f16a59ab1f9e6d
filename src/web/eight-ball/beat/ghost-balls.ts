// The ghost's balls on the player's own table. It strikes when the player does.
import { ballsIn, distance, kindOf, type BallId, type TablePoint } from '../../../games/eight-ball/balls.ts';
import type { ClearanceLog } from '../../../games/eight-ball/clearance/game.ts';
import { GIVE_UP } from '../../../games/eight-ball/clearance/rules.ts';
import { BALL_RADIUS } from '../../../games/eight-ball/physics/constants.ts';
import { trajectoryOf } from '../../../games/eight-ball/physics/trajectory.ts';
import { circlePath } from '../draw/canvas.ts';
import { toPixel } from '../draw/projection.ts';
import type { TableState } from '../state/table-state.ts';
import type { TableOverlay } from '../ui/table.tsx';

const COLOURS = { white: '255 255 255', black: '0 0 0', red: '255 60 90', yellow: '255 216 77' } as const;

/** `strokes` is how many shots the table has shown. A ghost ball that lies under the player's own is left out. */
export function ghostBalls(ghost: ClearanceLog, strokes: number, state: TableState): TableOverlay {
  const { frame } = ghost.stateAfter(Math.min(strokes, ghost.steps.length));
  const next = ghost.steps[strokes]?.move;
  const trajectory = next && next !== GIVE_UP ? trajectoryOf(frame.table, frame.balls, next) : undefined;

  function placeOf(id: BallId): TablePoint | undefined {
    const phase = state.phase.peek();
    if (phase.name !== 'watching' || !trajectory || phase.animation.time <= 0) return frame.balls[id];
    // A longer shot than the player's is played faster, so that the two end together.
    const { time, duration } = phase.animation;
    return trajectory.motionAt(id, time * Math.max(1, trajectory.duration / duration))?.p;
  }

  return (ctx, projection) => {
    const radius = BALL_RADIUS * projection.scale;
    ctx.save();
    ctx.setLineDash([radius / 2, radius / 3]);
    Object.assign(ctx, { lineWidth: Math.max(1, radius / 9), strokeStyle: 'rgb(255 255 255 / 0.55)' });
    for (const id of ballsIn(frame.balls)) {
      const [at, own] = [placeOf(id), state.shown.peek().balls[id]];
      if (!at || (own && distance(at, own) === 0)) continue;
      circlePath(ctx, ...toPixel(projection, at), radius);
      ctx.fillStyle = `rgb(${COLOURS[kindOf(id)]} / 0.42)`;
      ctx.fill();
      ctx.stroke();
    }
    ctx.restore();
  };
}

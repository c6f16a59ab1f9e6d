import type { PoolFrame } from '../../src/games/eight-ball/frame.ts';
import type { PoolMove } from '../../src/games/eight-ball/moves.ts';

/** A careless player's next move, which is always legal: a firm shot at each ball in turn. */
export function someMove({ balls, standing }: PoolFrame, number: number): PoolMove {
  if (standing.status === 'choosing') return { choose: 'red' };
  const targets = Object.entries(balls).flatMap(([id, place]) => (id === 'white' ? [] : [place]));
  const [x, y] = targets[number % targets.length]!;
  return { aim: [x, y + 0.01], speed: 3 + (number % 4), spin: [0, 0] };
}

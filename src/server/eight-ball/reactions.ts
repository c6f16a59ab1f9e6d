// The reactions that a frame's players have sent, and how many more they may send.
import { ok, refuse, type Result } from '../../core/result.ts';
import type { SentReaction } from '../../protocol/games/eight-ball.ts';

/** From one player between two moves, and in a whole frame. */
export const MOST_REACTIONS = { running: 2, inAll: 100 } as const;

export function withReaction(earlier: readonly SentReaction[], sent: SentReaction): Result<readonly SentReaction[]> {
  const own = earlier.filter(({ player }) => player === sent.player);
  const running = own.filter(({ afterMoves }) => afterMoves === sent.afterMoves);
  if (own.length >= MOST_REACTIONS.inAll) return refuse('You have sent all the reactions that a frame allows.');
  if (running.length >= MOST_REACTIONS.running) return refuse('You can react again after the next shot.');
  return ok([...earlier, sent]);
}

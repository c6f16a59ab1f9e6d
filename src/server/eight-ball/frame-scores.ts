// What a frame gives the score tables: points for a win by play, and for the ratings one row, which names its loser.
import { createHash } from 'node:crypto';
import type { GameRecord } from '../../core/rules/record.ts';
import { ballsIn, kindOf } from '../../games/eight-ball/balls.ts';
import type { PoolFrame } from '../../games/eight-ball/frame.ts';
import { NO_POINTS_BOARD, poolBoard } from '../../games/eight-ball/info.ts';
import { opponentOf, type Player } from '../../games/eight-ball/referee/referee.ts';
import { acrossBreak } from '../../protocol/games/eight-ball.ts';
import type { MatchContext, MatchScore } from '../rooms/room-kind.ts';
import type { FrameLog, PoolStep } from './frame-log.ts';

type Table = Pick<MatchContext<unknown>, 'seats' | 'series' | 'round'>;
export type Played = { readonly record: GameRecord; readonly durationMs: number };

export const breakerIn = ({ round }: Table): Player => (round % 2 === 1 ? 0 : 1);

/** One for the frame, one for each of the winner's balls that is down, and one for each of the loser's that is not. */
export function pointsFor({ balls, down, standing: { colours } }: PoolFrame, winner: Player): number {
  const own = down.filter((id) => kindOf(id) === colours?.[winner]);
  const left = ballsIn(balls).filter((id) => kindOf(id) === colours?.[opponentOf(winner)]);
  return 1 + own.length + left.length;
}

/**
 * The score of the player who wins with this step, which the log does not yet hold. It goes by who sat as the frame
 * began, so a player who walks out on a lost frame takes no points from the winner.
 */
export function winnerScore(table: Table, log: FrameLog, { move, at, state: frame }: PoolStep): MatchScore | undefined {
  const { winner } = frame.standing;
  if (winner === null || table.series.players.some(({ player }) => player === undefined)) return undefined;
  const { player, name, state } = table.seats[acrossBreak(breakerIn(table), winner)]!;
  if (player === undefined || state === 'bot') return undefined;
  const before = log.record();
  const record = { ...before, moves: [...before.moves, move], at: [...before.at!, at] };
  return { board: poolBoard(frame.rules), player, name, score: pointsFor(frame, winner), durationMs: at, record };
}

/** By the seats as the frame began, since one that a bot has taken no longer names its player. */
function wonBy(seat: number, { series }: Table, played: Played): MatchScore | undefined {
  const [winner, loser] = [series.players[seat]!, series.players[1 - seat]!];
  if (winner.player === undefined || loser.player === undefined) return undefined;
  const who = { player: winner.player, name: winner.name, loser: { player: loser.player, name: loser.name } };
  return { board: NO_POINTS_BOARD, score: 0, ...who, ...played };
}

/** `points` is the winner's score, if it has one. A frame that somebody walked out on was rated then. */
export function scoresAtEnd(table: Table, winner: Player, played: Played, points?: MatchScore): MatchScore[] {
  const seat = acrossBreak(breakerIn(table), winner);
  const rated = table.seats.every(({ state }) => state !== 'bot') && wonBy(seat, table, played);
  const score = rated ? { ...rated, ...points } : points;
  return score ? [score] : [];
}

/**
 * Whoever leaves their seat to the bot has lost to the player who is still here, whatever happens on the table later.
 * Its id follows from the frame, so a server that takes the room over does not count it again.
 */
export function walkOut(table: Table, played: Played): (MatchScore & { readonly id: string }) | undefined {
  const seat = table.seats.findIndex(({ state }) => state === 'here');
  const rated = table.seats[1 - seat]?.state === 'bot' && wonBy(seat, table, played);
  if (!rated) return undefined;
  const frame = JSON.stringify([rated.player, rated.loser?.player, table.round, played.record.setup]);
  const hash = createHash('sha256').update(frame).digest('hex');
  return { ...rated, id: hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5') };
}

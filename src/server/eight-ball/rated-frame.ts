// What a frame between two people gives the ratings: one row, which names its loser.
import { createHash } from 'node:crypto';
import type { GameRecord } from '../../core/rules/record.ts';
import { NO_POINTS_BOARD } from '../../games/eight-ball/info.ts';
import type { MatchContext, MatchScore } from '../rooms/room-kind.ts';

type Table = Pick<MatchContext<unknown>, 'seats' | 'series' | 'round'>;
type Played = { readonly record: GameRecord; readonly durationMs: number };

/** By the seats as the frame began, since one that a bot has taken no longer names its player. */
function wonBy(seat: number, { series }: Table, played: Played): MatchScore | undefined {
  const [winner, loser] = [series.players[seat]!, series.players[1 - seat]!];
  if (winner.player === undefined || loser.player === undefined) return undefined;
  const who = { player: winner.player, name: winner.name, loser: { player: loser.player, name: loser.name } };
  return { board: NO_POINTS_BOARD, score: 0, ...who, ...played };
}

/** `points` is the winner's score, if it has one. A frame that somebody walked out on was rated then. */
export function withRating(
  points: readonly MatchScore[],
  seat: number,
  table: Table,
  played: Played,
): readonly MatchScore[] {
  const rated = table.seats.every(({ state }) => state !== 'bot') && wonBy(seat, table, played);
  return rated ? [{ ...rated, ...points[0] }] : points;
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

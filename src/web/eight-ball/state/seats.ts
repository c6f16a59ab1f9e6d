// A match goes on frame after frame. The rules know only player 0, who breaks, and player 1.
import type { GameRecord } from '../../../core/rules/record.ts';
import { newSeries, tallyBefore, withGame, type Series } from '../../../core/series.ts';
import { printable } from '../../../core/text/text.ts';
import { isRung, type PoolBot } from '../../../games/eight-ball/opponent/rungs.ts';
import type { Player } from '../../../games/eight-ball/referee/referee.ts';
import { RIVALS } from '../ladder/rivals.ts';

/** A person, whose name may be empty, or the computer at a level or on a rung. */
export type PoolPlayer = { readonly name: string; readonly level: PoolBot | null };

export type PoolSeat = {
  readonly name: string;
  /** Who this side is in the present frame. */
  readonly player: Player;
  readonly framesWon: number;
  readonly level: PoolBot | null;
  /** Online: the seat of this page, one whose player's line has dropped, or one that was left after the frame. */
  readonly mark?: 'you' | 'away' | 'gone';
};

/** In the order of the scoreboard, which never changes. */
export type PoolSeats = readonly [PoolSeat, PoolSeat];

export function shownName({ name, level }: PoolPlayer, index: number): string {
  if (level) return isRung(level) ? RIVALS[level].shortName : 'Computer';
  return printable(name).trim() || `Player ${index + 1}`;
}

/** `winner` is null until the table has shown the end, so that the tally does not give it away. */
export function seatsOf(series: Series<PoolPlayer>, winner: Player | null): PoolSeats {
  const seat = (index: 0 | 1): PoolSeat => {
    const who = series.players[index] ?? { name: '', level: null };
    const player = series.current?.seats[0] === index ? 0 : 1;
    const framesWon = (tallyBefore(series)[index] ?? 0) + Number(winner === player);
    return { name: shownName(who, index), player, framesWon, level: who.level };
  };
  return [seat(0), seat(1)];
}

/** For a frame that is watched, with no match round it. */
export function seatsInRecord(record: GameRecord, winner: Player | null): PoolSeats {
  const players = [0, 1].map((player) => ({ name: record.names?.[player] ?? '', level: null }));
  return seatsOf(withGame<Series<PoolPlayer>>(newSeries(players, null), record), winner);
}

/** For a table that has one player, and so shows no seats. */
export const UNNAMED_SEATS: PoolSeats = seatsOf(newSeries([], null), null);

export const seatOf = (seats: PoolSeats, player: Player): PoolSeat => seats[seats[0].player === player ? 0 : 1];

export const nameOf = (seats: PoolSeats, player: Player): string => seatOf(seats, player).name;

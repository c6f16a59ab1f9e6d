// A match goes on frame after frame. The rules know only player 0, who breaks, and player 1.
import { printable } from '../../../core/text/text.ts';
import type { OpponentLevel } from '../../../games/eight-ball/opponent/levels.ts';
import { opponentOf, type Player } from '../../../games/eight-ball/referee/referee.ts';

/** Frames won by each side. */
type Tally = readonly [number, number];

/** A match as it stood before the present frame. */
export type MatchScore = {
  readonly tally: Tally;
  /** The level of the second side, or null if that is a person. */
  readonly computer: OpponentLevel | null;
};

export type PoolSeat = {
  readonly name: string;
  /** Who this side is in the present frame. */
  readonly player: Player;
  readonly framesWon: number;
  readonly level: OpponentLevel | null;
  /** Online: the seat of this page, one whose player's line has dropped, or one that was left after the frame. */
  readonly mark?: 'you' | 'away' | 'gone';
};

/** In the order of the scoreboard, which never changes. */
export type PoolSeats = readonly [PoolSeat, PoolSeat];

export const NO_SCORE: MatchScore = { tally: [0, 0], computer: null };

/** The manual: "The computer will let you go first". */
export const COMPUTER: Player = 1;

/** Two people swap after every frame, so the tally before a frame says who breaks it. */
const playerOfFirst = ({ tally, computer }: MatchScore): Player =>
  computer || (tally[0] + tally[1]) % 2 === 0 ? 0 : 1;

export function tallyAfter(before: MatchScore, winner: Player | null): Tally {
  const [first, second] = before.tally;
  if (winner === null) return before.tally;
  return winner === playerOfFirst(before) ? [first + 1, second] : [first, second + 1];
}

export function seatsOf(names: readonly [string, string], before: MatchScore, winner: Player | null): PoolSeats {
  const [first, tally] = [playerOfFirst(before), tallyAfter(before, winner)];
  const seat = (side: 0 | 1, player: Player, level: OpponentLevel | null): PoolSeat => ({
    name: level ? 'Computer' : printable(names[side]).trim() || `Player ${side + 1}`,
    player,
    framesWon: tally[side],
    level,
  });
  return [seat(0, first, null), seat(1, opponentOf(first), before.computer)];
}

export const seatOf = (seats: PoolSeats, player: Player): PoolSeat => seats[seats[0].player === player ? 0 : 1];

export const nameOf = (seats: PoolSeats, player: Player): string => seatOf(seats, player).name;

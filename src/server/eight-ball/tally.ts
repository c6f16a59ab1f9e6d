import type { Player } from '../../games/eight-ball/referee/referee.ts';
import type { RoomSeat } from '../rooms/room-kind.ts';

/** The frames that each seat has won, for as long as the same two play. */
export class Tally {
  readonly #players: readonly RoomSeat['player'][];
  #frames: readonly [number, number] = [0, 0];

  constructor(seats: readonly RoomSeat[]) {
    this.#players = seats.map(({ player }) => player);
  }

  get frames(): readonly [number, number] {
    return this.#frames;
  }

  isBetween(seats: readonly RoomSeat[]): boolean {
    return seats.every(({ player }, seat) => player === this.#players[seat]);
  }

  award(seat: Player): void {
    const [first, second] = this.#frames;
    this.#frames = seat === 0 ? [first + 1, second] : [first, second + 1];
  }
}

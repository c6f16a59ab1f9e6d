// Who sits where. Nothing here sends, waits or knows a game.
import { DONE, refuse, type Result } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import type { RoomPhase, SeatState } from '../../protocol/rooms/roster.ts';
import type { RoomSeat } from './room-kind.ts';

/** A player in the room. They stay one for a while after their page has gone. */
export type Member = {
  readonly player: string;
  name: string;
  isHere: boolean;
  seatsWanted: number;
  wantsRematch: boolean;
};

export class Seating {
  /** In the order of their coming. */
  readonly members: Member[] = [];
  readonly #holders: (Member | undefined)[];
  /** As they were when the game ended, so that its result does not change hands when someone leaves. */
  #lastGame: readonly RoomSeat[] = [];
  #phase: RoomPhase = 'waiting';

  constructor(seats: number) {
    this.#holders = Array<undefined>(seats).fill(undefined);
  }

  get phase(): RoomPhase {
    return this.#phase;
  }

  get seats(): RoomSeat[] {
    return this.#holders.map((member, index) => {
      const first = this.#holders.indexOf(member);
      const name = this.#phase === 'over' ? this.#lastGame[index]!.name : this.#nameAt(index);
      return { name, state: this.#stateAt(index), player: first === index ? member?.player : undefined };
    });
  }

  /** The first to have come who is here now, a player before a spectator. */
  get host(): Member | undefined {
    const present = this.members.filter(({ isHere }) => isHere);
    return present.find((member) => this.#holders.includes(member)) ?? present[0];
  }

  get freeSeats(): number {
    return this.seatsOf(undefined).length;
  }

  get spectators(): number {
    return this.members.filter((member) => !this.#holders.includes(member)).length;
  }

  get isFullAndPresent(): boolean {
    return this.#holders.every((member) => member?.isHere);
  }

  /** Every player must agree. When they have all left, anyone may start one. */
  get isRematchAgreed(): boolean {
    const isAsked = this.members.some(({ wantsRematch }) => wantsRematch);
    return isAsked && this.#holders.every((member) => !member || member.wantsRematch);
  }

  holderOf(seat: number): Member | undefined {
    return this.#holders[seat];
  }

  seatsOf(member: Member | undefined): number[] {
    return this.#holders.flatMap((holder, index) => (holder === member ? [index] : []));
  }

  add(player: string, name: string): Member {
    const member = { player, name, isHere: true, seatsWanted: 1, wantsRematch: false };
    this.members.push(member);
    if (this.#phase === 'waiting') this.#shareOut();
    return member;
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    for (const seat of this.seatsOf(member)) this.#holders[seat] = undefined;
    if (this.#phase === 'waiting') this.#shareOut();
  }

  want(member: Member, seats: number): Result<void> {
    const within = this.seatsOf(member).length + this.freeSeats;
    if (seats > within) return refuse(`This room has ${counted(within, 'seat')} for you.`);
    member.seatsWanted = seats;
    if (this.#phase === 'waiting') this.#shareOut();
    return DONE;
  }

  beginGame(): void {
    this.#shareOut();
    for (const member of this.members) member.wantsRematch = false;
    this.#phase = 'playing';
  }

  endGame(): void {
    this.#lastGame = this.seats;
    this.#phase = 'over';
  }

  #shareOut(): void {
    for (const member of this.members) {
      for (const seat of this.seatsOf(member).slice(member.seatsWanted)) this.#holders[seat] = undefined;
    }
    for (const member of this.members) {
      const lacking = member.seatsWanted - this.seatsOf(member).length;
      for (const seat of this.seatsOf(undefined).slice(0, lacking)) this.#holders[seat] = member;
    }
  }

  #stateAt(seat: number): SeatState {
    const member = this.#holders[seat];
    if (member) return member.isHere ? 'here' : 'away';
    if (this.#phase === 'playing') return 'bot';
    return this.#phase === 'over' && this.#lastGame[seat]!.state === 'bot' ? 'bot' : 'open';
  }

  #nameAt(seat: number): string {
    const member = this.#holders[seat];
    if (!member) return this.#holders.length > 2 ? `Bot ${seat + 1}` : 'Computer';
    const place = this.seatsOf(member).indexOf(seat);
    return place === 0 ? member.name : `${member.name} ${place + 1}`;
  }
}

// What a member may ask of a room, and what only its host may.
import { DONE, refuse, type Result } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import type { BotLevel, RoomRequest } from '../../protocol/rooms/roster.ts';
import { REMOVED, type Admission } from './admission.ts';
import type { Member, Seating } from './seating.ts';

type Arrangement = Exclude<RoomRequest, { readonly type: 'leave' }>;

type ArrangedRoom = {
  readonly seating: Seating;
  readonly admission: Admission;
  readonly seatsPerPage: number;
  sendAway(member: Member, why: string): void;
  begin(): void;
  setBotLevel(level: BotLevel): void;
  changeOptions(raw: unknown): Result<void>;
};

const NOT_THE_HOST = refuse('Only the host can do that.');
const GAME_IS_ON = refuse('A game is being played. Wait for its end.');

export function arrangeRoom(request: Arrangement, member: Member, room: ArrangedRoom): Result<void> {
  const { seating, admission, seatsPerPage } = room;
  if (request.type === 'sit') {
    if (request.seats > seatsPerPage) return refuse(`A page may hold ${counted(seatsPerPage, 'seat')}.`);
    return seating.want(member, request.seats);
  }
  if (request.type === 'rematch') {
    if (seating.phase !== 'over') return refuse('A rematch comes after a game.');
    if (seating.seatsWithin(member) === 0) return refuse('Only the players choose a rematch.');
    member.wantsRematch = true;
    return DONE;
  }
  if (request.type === 'animal')
    return seating.phase === 'playing' ? GAME_IS_ON : seating.chooseAnimal(member, request.seat, request.animal);

  if (!seating.isHost(member)) return NOT_THE_HOST;
  if (request.type === 'lock') {
    admission.isLocked = request.isLocked;
    return DONE;
  }
  if (request.type === 'remove') {
    const barred = admission.bar(request.seat, member);
    if (barred.ok) room.sendAway(barred.value, REMOVED.why);
    return barred.ok ? DONE : barred;
  }

  if (seating.phase === 'playing') return GAME_IS_ON;
  if (request.type === 'options') return room.changeOptions(request.options);
  if (request.type === 'bots') room.setBotLevel(request.level);
  else if (seating.members.some(({ seatsWanted }) => seatsWanted > 0)) room.begin();
  else return refuse('Somebody must take a seat.');
  return DONE;
}

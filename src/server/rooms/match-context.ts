// A room as one match sees it. A stopped match may still have a promise on its way, and must not be heard in the next.
import { refuse } from '../../core/result.ts';
import type { Score } from '../../scores/score.ts';
import type { Journal } from '../journal/journal.ts';
import type { Guest, MatchContext, RoomSeat, RoomSeries } from './room-kind.ts';

type Context = MatchContext<unknown>;

type MatchRoom = Pick<Context, 'awaitMove' | 'tell' | 'tellAll' | 'next'> & {
  readonly journal: Journal;
  /** The ids of the game's scores are made from it. */
  readonly gameId: string;
  keep(scores: readonly Score[]): Promise<void>;
  /** Whether this match is still the room's. */
  isOn(): boolean;
  isPlaying(): boolean;
  isSuspended(): boolean;
  seats(): readonly RoomSeat[];
  guests(): readonly Guest[];
  series(): RoomSeries;
  end(): void;
};

const GAME_IS_GONE = refuse('That game is over.');

/** A UUID that differs from the game's in its last two digits. */
const scoreId = (gameId: string, index: number): string => gameId.slice(0, -2) + index.toString(16).padStart(2, '0');

export function matchContext(
  fixed: Pick<Context, 'botLevel' | 'round' | 'timers' | 'saved' | 'carried'>,
  room: MatchRoom,
): Context {
  const { journal } = room;
  return {
    get seats() {
      return room.seats();
    },
    get guests() {
      return room.guests();
    },
    get series() {
      return room.series();
    },
    ...fixed,
    offer: (entry) => (room.isOn() ? journal.offer(entry) : Promise.resolve(GAME_IS_GONE)),
    note: (entry) => (room.isOn() ? journal.note(entry) : Promise.resolve(GAME_IS_GONE)),
    awaitMove: (seat, number) => room.awaitMove(seat, number),
    tell(guest, news) {
      if (room.isOn()) room.tell(guest, news);
    },
    tellAll(news, except) {
      if (room.isOn()) room.tellAll(news, except);
    },
    async keep(score) {
      // Only a write shows whether another server has taken the room, where things may have gone otherwise.
      await journal.settled();
      if (!room.isSuspended()) await room.keep([{ ...score, endedAt: new Date().toISOString() }]);
    },
    async finish(scores) {
      const isPlaying = (): boolean => room.isOn() && room.isPlaying();
      const endedAt = new Date().toISOString();
      const whole = scores.map((score, index) => ({ ...score, id: scoreId(room.gameId, index), endedAt }));
      if (isPlaying() && scores.length > 0) await room.keep(whole);
      if (isPlaying()) room.end();
    },
    next(carried) {
      if (room.isOn()) room.next(carried);
    },
  };
}

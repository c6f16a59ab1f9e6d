// A page's stay in a room: it turns the server's news into one game after another.
import { signal, type Signal } from '@preact/signals';
import type { Timers } from '../../../core/session/clock.ts';
import { unwrap } from '../../../core/result.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { parseLevel } from '../../../games/sheep/level.ts';
import { termsOf } from '../../../games/sheep/scoring.ts';
import type { Roster } from '../../../protocol/rooms/roster.ts';
import {
  decodeUpdate,
  type End,
  type WorldUpdate,
  type Greeting,
  type SheepNews,
  type SheepRequest,
} from '../../../protocol/games/sheep/messages.ts';
import { levelTextOf } from '../../../protocol/games/sheep/options.ts';
import { unpackRecord } from '../../../protocol/games/sheep/record.ts';
import type { RoomLink } from '../../online/room-link.ts';
import type { SheepRecord, ShownGame } from '../state/round.ts';
import { RemoteTickSession } from './remote-session.ts';

export type OnlineGame = ShownGame & {
  readonly session: RemoteTickSession;
  readonly round: number;
  /** Differs each time that the game is counted in. */
  readonly countInId: string;
  readonly levelName: string;
  readonly daily: Greeting['daily'];
  /** The seats that this page steers. */
  readonly players: readonly number[];
  readonly end: Signal<End | undefined>;
  /** It comes after the end, to a page that asks. */
  readonly record: Signal<SheepRecord | undefined>;
};

type Line = Pick<RoomLink<SheepRequest>, 'roster' | 'send'>;

export const playersIn = (roster: Roster | undefined): number[] =>
  roster?.seats.flatMap(({ isYours, state }, player) => (isYours && state !== 'bot' ? [player] : [])) ?? [];

export class RoomGames {
  readonly game: Signal<OnlineGame | undefined> = signal();
  readonly #timers: Timers;
  /** Of a new game, until its first update comes. */
  #greeting: Greeting | undefined;

  constructor(timers: Timers) {
    this.#timers = timers;
  }

  hear(news: SheepNews, line: Line): void {
    const game = this.game.peek();
    if (news instanceof Uint8Array) {
      if (this.#greeting) this.game.value = this.#begin(this.#greeting, decodeUpdate(news), line);
      else game?.session.takeUpdate(decodeUpdate(news));
      this.#greeting = undefined;
    } else if (news.type === 'game') {
      // After a dropped link the same game goes on, with the keys that are held.
      const isSame = game?.round === news.round && game.players.join() === playersIn(line.roster.peek()).join();
      const isUnbroken = game?.countInId === news.countIn.id || game?.end.peek() !== undefined;
      this.#greeting = isSame && isUnbroken ? undefined : news;
    } else if (!game) {
      return;
    } else if (news.type === 'pong') {
      game.session.takePong(news.sent, news.clock);
    } else if (news.type === 'record') {
      game.record.value = unpackRecord(news.record);
    } else {
      game.end.value = news;
      game.session.takeEnd(news);
    }
  }

  #begin({ round, engine, options, daily, clock, countIn }: Greeting, whole: WorldUpdate, line: Line): OnlineGame {
    const text = levelTextOf(options);
    const level = unwrap(parseLevel(text));
    const players = playersIn(line.roster.peek());
    const remote = {
      engine: sheep.engines[engine - 1]!,
      level,
      terms: options,
      players,
      clock,
      whole,
      firstTick: countIn.tick,
    };
    const session = new RemoteTickSession(remote, (request) => line.send(request), this.#timers);
    // The server keeps the true seed, and nothing on this page draws lots.
    const setup = { seed: 0, players: whole.seats.length, level: text, ...termsOf(options) };
    return {
      session,
      setup,
      level,
      round,
      countInId: countIn.id,
      levelName: options.level,
      daily,
      players,
      end: signal(),
      record: signal(),
    };
  }
}

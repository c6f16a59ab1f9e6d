// One connection to a room, from a seat reservation until it drops. The page, the tests and the benchmark all use it.
import { Client, CloseCode, ErrorCode, ServerError, type Room, type SeatReservation } from '@colyseus/sdk';
import { ok, refuse, type Result } from '../../core/result.ts';
import type { Roster } from './roster.ts';
import {
  CHANNEL,
  MESSAGE_BYTES,
  POLICY_VIOLATION,
  type RequestAnswer,
  type Envelope,
  type Farewell,
} from './messages.ts';

export type { SeatReservation };

type CallListener<News> = {
  readonly onRoster: (roster: Roster) => void;
  readonly onNews: (news: News) => void;
  /** With no farewell, the line has dropped and is worth calling again. */
  readonly onEnd: (farewell: Farewell | undefined) => void;
};

export const LINE_IS_DOWN: Result<never> = refuse('The connection to the server is down.');
const TOO_LARGE = refuse(`This is larger than ${MESSAGE_BYTES / 1024} KiB, which is the most that a room takes.`);
/** The two bytes that Colyseus puts before a message. */
const HEADER_BYTES = 2;
/** A silent line is given up after this many calls of `checkPulse`. */
const MOST_SILENT_CHECKS = 2;

export class RoomConnection<News = unknown> {
  readonly #room: Room;
  readonly #listener: CallListener<News>;
  readonly #waiting = new Map<number, (result: Result<void>) => void>();
  #asked = 0;
  #silentChecks = 0;
  #isOver = false;

  /** `server` is the address of the page's folder. */
  static async dial<News>(
    server: string,
    reservation: SeatReservation,
    listener: CallListener<News>,
  ): Promise<Result<RoomConnection<News>>> {
    try {
      return ok(new RoomConnection(await new Client(server).consumeSeatReservation(reservation), listener));
    } catch (error) {
      const isRefusal = error instanceof ServerError && error.code === ErrorCode.APPLICATION_ERROR;
      return isRefusal ? refuse(error.message) : LINE_IS_DOWN;
    }
  }

  private constructor(room: Room, listener: CallListener<News>) {
    this.#room = room;
    this.#listener = listener;
    // Colyseus's own way back needs a token that a reload loses. A player rejoins by their secret in every case.
    room.reconnection.enabled = false;
    room.onMessage(CHANNEL.roster, listener.onRoster);
    room.onMessage(CHANNEL.news, (news: News) => {
      this.#silentChecks = 0;
      listener.onNews(news);
    });
    room.onMessage(CHANNEL.ended, (farewell: Farewell) => this.#end(farewell));
    room.onMessage(CHANNEL.answer, ({ id, result }: RequestAnswer) => {
      this.#waiting.get(id)?.(result);
      this.#waiting.delete(id);
    });
    room.onLeave((code, why = '') => this.#end(code === POLICY_VIOLATION ? { why, canRetry: true } : undefined));
  }

  send(envelope: Envelope): Result<void> {
    const bytes = new TextEncoder().encode(JSON.stringify(envelope));
    if (bytes.length + HEADER_BYTES > MESSAGE_BYTES) return TOO_LARGE;
    if (this.#isOver || !this.#room.connection.isOpen) return LINE_IS_DOWN;
    return ok(this.#room.sendBytes(CHANNEL.request, bytes));
  }

  ask(to: Envelope['to'], request: unknown): Promise<Result<void>> {
    const id = ++this.#asked;
    const sent = this.send({ to, id, request });
    return sent.ok ? new Promise((answer) => this.#waiting.set(id, answer)) : Promise.resolve(sent);
  }

  /** Call it every few seconds. It counts calls and not time, since a hidden tab's timers run late. */
  checkPulse(): void {
    if (this.#silentChecks > MOST_SILENT_CHECKS) this.#end(undefined);
    else if (this.#silentChecks++ > 0) this.#room.ping(() => (this.#silentChecks = 0));
  }

  /** The listener hears no more. The seat is kept, as after any drop. */
  hangUp(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#room.removeAllListeners();
    this.#room.onMessage('*', () => {});
    this.#room.connection.close(CloseCode.NORMAL_CLOSURE);
    for (const answer of this.#waiting.values()) answer(LINE_IS_DOWN);
    this.#waiting.clear();
  }

  #end(farewell: Farewell | undefined): void {
    if (this.#isOver) return;
    this.hangUp();
    this.#listener.onEnd(farewell);
  }
}

import type { Socket } from 'node:net';
import type { Logger } from 'pino';
import { DONE, refuse, type Result } from '../../core/result.ts';
import { LONGEST_NAME } from '../../protocol/player.ts';
import { MenuCall } from '../../terminal/menu/menu-call.ts';
import { Crowd } from '../limits/connection-limit.ts';
import { openAccount, type House } from './account.ts';
import { IDLE_SECONDS, NEW_CALL_MS, type CallLimits } from './limits.ts';
import type { Arrival, Protocol, Welcome } from './protocol.ts';
import { Wire } from './connection.ts';

const STOPPING = 'The server is stopping. Finished games are saved. Call again soon.';
const TOO_OFTEN = refuse('Too many calls have come in a short time. Try again in a minute.');

/** Lets callers in while there is space, and gives each a menu. */
export class Switchboard {
  readonly #house: House;
  readonly #log: Logger;
  readonly #crowds: readonly Crowd[];
  readonly #newCalls: Crowd;
  /** What cancels the timer of each. */
  readonly #newCallTimers = new Set<() => void>();
  readonly #wires = new Set<Wire>();

  constructor(house: House, { calls, newCalls }: CallLimits, connections: Crowd, log: Logger) {
    this.#house = house;
    this.#log = log;
    this.#crowds = [new Crowd(calls), connections];
    this.#newCalls = new Crowd(newCalls);
  }

  answer(socket: Socket, protocol: Protocol): void {
    const wire = new Wire(socket, this.#house.timers);
    this.#wires.add(wire);
    void wire.closed.then(() => this.#wires.delete(wire));
    const admitted = this.#admit(socket.remoteAddress ?? '', wire);
    if (admitted.ok) protocol.answer(wire, (arrival) => this.#welcome(wire, arrival));
    else wire.hangUp(protocol.refusal(admitted.why));
  }

  /** Tells the callers, and settles when all have gone. */
  async close(): Promise<void> {
    for (const cancel of this.#newCallTimers) cancel();
    for (const wire of this.#wires) wire.dismiss(STOPPING);
    await Promise.all([...this.#wires].map(({ closed }) => closed));
  }

  #admit(address: string, wire: Wire): Result<void> {
    const places: (() => void)[] = [];
    const leave = (): void => places.forEach((free) => free());
    for (const crowd of this.#crowds) {
      const place = crowd.admit(address);
      if (!place.ok) leave();
      if (!place.ok) return place;
      places.push(place.value);
    }
    if (!this.#countNewCall(address)) {
      leave();
      return TOO_OFTEN;
    }
    void wire.closed.then(leave);
    return DONE;
  }

  #countNewCall(address: string): boolean {
    const place = this.#newCalls.admit(address);
    if (!place.ok) return false;
    const cancel = this.#house.timers.after(NEW_CALL_MS, () => {
      this.#newCallTimers.delete(cancel);
      place.value();
    });
    this.#newCallTimers.add(cancel);
    return true;
  }

  #welcome(wire: Wire, { line, look, size, name, player, hangUp }: Arrival): ReturnType<Welcome> {
    const call = new MenuCall({
      line,
      look,
      name,
      timers: this.#house.timers,
      idleSeconds: IDLE_SECONDS,
      longestName: LONGEST_NAME,
      signIn: (typed) => {
        wire.noteLogin();
        return openAccount(this.#house, typed, player);
      },
    });
    wire.tell = (why) => call.dismiss(why);
    if (size) call.resize(size);
    void call
      .run()
      .catch((err: unknown) => this.#log.error({ err }, 'A call met a fault, and was ended.'))
      .then(hangUp);
    return (next) => call.resize(next);
  }
}

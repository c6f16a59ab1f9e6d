// The limits of one page's socket. They act before Colyseus reads a byte, since its decoder trusts what it is given.
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { CHANNEL, POLICY_VIOLATION } from '../../protocol/rooms/messages.ts';
import { TokenBucket } from '../limits/token-bucket.ts';
import { SERVER_LIMITS } from '../limits/limits.ts';

const { messagesPerSecond, bytesPerSecond, burstSeconds, backlogBytes, silenceMs } = SERVER_LIMITS;
const BARE_CODES: readonly unknown[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const NOT_A_MESSAGE = 'This page sent something that is not a message of the game.';
const FLOOD = `This page sent more than ${messagesPerSecond} messages or ${bytesPerSecond / 1024} KiB a second.`;
/** A page that has spoken since then needs no ping. It is short enough that one is sent before `silenceMs` is up. */
const QUIET_MS = 0.4 * silenceMs;
/** How long a page that is thrown out has to read why. */
const LAST_WORDS_MS = 1000;

const isKnown = (frame: Buffer): boolean =>
  frame.length === 1
    ? BARE_CODES.includes(frame[0])
    : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL.request;

export class GuardedSocket extends WebSocket {
  readonly #messages = new TokenBucket(messagesPerSecond, messagesPerSecond * burstSeconds);
  readonly #bytes = new TokenBucket(bytesPerSecond, bytesPerSecond * burstSeconds);
  #heardAt = performance.now();
  #isRefused = false;
  // A timer for each socket spreads the pings out. One for all would stall the rooms whenever it fired.
  readonly #watch = setInterval(() => this.#checkPulse(), silenceMs / 2).unref();

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event === 'close') clearInterval(this.#watch);
    const isFromPage = event === 'message' || event === 'ping' || event === 'pong';
    if (isFromPage && !this.#admits(args[0] as Buffer, event === 'message')) return false;
    return super.emit(event, ...args);
  }

  refuseJunk(): void {
    this.#refuse(NOT_A_MESSAGE);
  }

  refuseFlood(): void {
    this.#refuse(FLOOD);
  }

  /** Hangs up with a reason, and reads no more. */
  #refuse(why: string): void {
    if (this.#isRefused) return;
    this.#isRefused = true;
    this.close(POLICY_VIOLATION, why);
    this.pause();
    setTimeout(() => this.terminate(), LAST_WORDS_MS).unref();
  }

  #admits(frame: Buffer, isMessage: boolean): boolean {
    const now = (this.#heardAt = performance.now());
    if (!this.#messages.spend(1, now) || !this.#bytes.spend(frame.length, now)) this.refuseFlood();
    else if (isMessage && !isKnown(frame)) this.refuseJunk();
    return !this.#isRefused;
  }

  #checkPulse(): void {
    const silentMs = performance.now() - this.#heardAt;
    if (silentMs > silenceMs || this.bufferedAmount > backlogBytes) this.terminate();
    else if (silentMs > QUIET_MS && this.readyState === WebSocket.OPEN) this.ping();
  }
}

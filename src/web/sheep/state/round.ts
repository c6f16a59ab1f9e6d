// One game of Sheep, and its saving.
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { TickLog } from '../../../core/rules/game-log.ts';
import { newRecord, type GameRecord } from '../../../core/rules/record.ts';
import { unwrap } from '../../../core/result.ts';
import { savedGameSlot } from '../../../core/storage/saved-game.ts';
import { LocalTickSession, type TickSession, type TickSnapshot } from '../../../core/session/tick-session.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { Controls } from '../../../games/sheep/craft.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { parseLevel, type Level } from '../../../games/sheep/level.ts';
import type { SheepMove, SheepSetup } from '../../../games/sheep/setup.ts';
import type { SheepEvent, SheepView } from '../../../games/sheep/world.ts';
import { notify } from '../../ui/notices.tsx';
import { keptSignal, storage } from '../../storage/storage.ts';
import { pageTimers } from '../../app/timers.ts';
import { seatOf, seatsShape, type SheepSeat } from './seats.ts';

export type SheepSession = TickSession<Controls, SheepEvent, SheepView>;
export type SheepSnapshot = TickSnapshot<SheepView, SheepEvent>;
export type SheepRecord = GameRecord<SheepSetup, SheepMove>;

/** A game on the screen, live or replayed. */
export type ShownGame = { readonly session: SheepSession; readonly setup: SheepSetup; readonly level: Level };

/** A game that people on this page can fly in. */
export type FlownGame = ShownGame & { readonly seats: ReadonlySignal<readonly SheepSeat[]> };

export type Round = ShownGame & {
  readonly levelName: string;
  /** A gamepad can take a seat during play. */
  readonly seats: Signal<readonly SheepSeat[]>;
  readonly record: () => SheepRecord;
};

export type Recording = { readonly record: SheepRecord; readonly seats: readonly SheepSeat[] };

/** More would crowd the other games out of the browser's storage. */
const LARGEST_SAVED = { levelCharacters: 300_000, moves: 25_000 };

const SLOT = savedGameSlot(sheep);

/** What the saved game's record does not say. */
const savedTable = keptSignal({
  key: 'sheep.table',
  label: 'note of who was playing Sheep',
  schema: z.nullable(z.object({ levelName: z.string(), seats: seatsShape })),
  fallback: null,
});

const latest = signal<Recording>();

/** The last game that was played to its end. */
export const lastGame: ReadonlySignal<Recording | undefined> = latest;

const unnamedSeats = ({ players }: SheepSetup): SheepSeat[] => Array.from({ length: players }, () => seatOf('keys'));

function roundOf(
  session: SheepSession & { readonly log: { readonly header: SheepRecord; record(): SheepRecord } },
  levelName: string,
  seats: readonly SheepSeat[],
): Round {
  const { setup } = session.log.header;
  const level = unwrap(parseLevel(setup.level));
  return { session, setup, level, levelName, seats: signal(seats), record: () => session.log.record() };
}

export function newRound(
  setup: Omit<SheepSetup, 'seed' | 'players'>,
  levelName: string,
  seats: readonly SheepSeat[],
): Round {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const session = new LocalTickSession(TickLog.start(sheep, { ...setup, seed, players: seats.length }), pageTimers);
  return roundOf(session, levelName, seats);
}

export function isUnderWay({ session }: Round): boolean {
  const { view, outcome } = session.snapshot();
  return view.tick > 0 && !outcome;
}

/** The game that was left unfinished, paused. A finished one becomes the last game instead. */
export function reopenRound(): Round | undefined {
  const saved = storage.load(SLOT);
  if (!saved) return undefined;
  const { record } = saved;
  const table = savedTable.peek();
  const seats = table?.seats.length === record.setup.players ? table.seats : unnamedSeats(record.setup);
  const session = new LocalTickSession(unwrap(TickLog.resume(sheep, record)), pageTimers);
  const round = roundOf(session, table?.levelName ?? 'this level', seats);
  if (session.snapshot().outcome) latest.value ??= { record, seats };
  return isUnderWay(round) ? round : undefined;
}

function save({ record, seats }: Recording, levelName: string): void {
  const fits = record.setup.level.length <= LARGEST_SAVED.levelCharacters && record.moves.length <= LARGEST_SAVED.moves;
  if (!fits) {
    notify('This game is too large for the browser to keep after the page closes.');
    return saveNothing();
  }
  const elapsed = Math.round((record.moves.at(-1)!.tick * 1000) / TICKS_PER_SECOND);
  storage.save(SLOT, { record, elapsed });
  savedTable.value = { levelName, seats };
}

function saveNothing(): void {
  storage.save(SLOT, { record: newRecord(sheep, unwrap(sheep.parseSetup({ seed: 0, players: 1 }))), elapsed: 0 });
}

export function saveRound(round: Round): void {
  const recording = { record: round.record(), seats: round.seats.peek() };
  const { view, outcome } = round.session.snapshot();
  if (outcome) latest.value = recording;
  if (view.tick > 0) save(recording, round.levelName);
}

export function abandonRound(round: Round): void {
  round.session.pause();
  if (!isUnderWay(round)) return;
  const last = latest.peek();
  if (last) save(last, round.levelName);
  else saveNothing();
}

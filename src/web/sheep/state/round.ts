// One game of Sheep.
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { TickLog } from '../../../core/rules/game-log.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { unwrap } from '../../../core/result.ts';
import { LocalTickSession, type TickSession, type TickSnapshot } from '../../../core/session/tick-session.ts';
import type { Controls } from '../../../games/sheep/craft.ts';
import { sheep, type SheepLog } from '../../../games/sheep/game.ts';
import { parseLevel, type Level } from '../../../games/sheep/level.ts';
import type { PartyRecord } from '../../../games/sheep/party/game.ts';
import type { SheepMove, SheepSetup } from '../../../games/sheep/setup.ts';
import type { Track } from '../../../games/sheep/track.ts';
import type { SheepEvent, SheepView } from '../../../games/sheep/world.ts';
import { pageTimers } from '../../app/timers.ts';
import { namesOf, type SheepSeat } from './seats.ts';

export type SheepSession = TickSession<Controls, SheepEvent, SheepView>;
export type SheepSnapshot = TickSnapshot<SheepView, SheepEvent>;
export type SheepRecord = GameRecord<SheepSetup, SheepMove>;

/** A game on the screen, live or replayed. */
export type ShownGame = { readonly session: SheepSession; readonly setup: SheepSetup; readonly level: Level };

/** A friend's earlier flight, which touches nothing. */
export type ShownGhost = { readonly name: string; readonly track: Track };

/** A game that people on this page can fly in. */
export type FlownGame = ShownGame & { readonly seats: ReadonlySignal<readonly SheepSeat[]> };

export type Round = ShownGame & {
  readonly levelName: string;
  /** A gamepad can take a seat during play. */
  readonly seats: Signal<readonly SheepSeat[]>;
  readonly record: () => SheepRecord;
};

export type GameRecording = { readonly record: SheepRecord; readonly seats: readonly SheepSeat[] };

/** A round with party rules has one view for all, so it needs no seats. */
export type Recording = GameRecording | { readonly record: PartyRecord };

function roundOf(log: SheepLog, levelName: string, seats: readonly SheepSeat[]): Round {
  const { setup } = log.header;
  const level = unwrap(parseLevel(setup.level));
  const seatsNow = signal(seats);
  const record = (): SheepRecord => ({ ...log.record(), names: namesOf(seatsNow.peek()) });
  return { session: new LocalTickSession(log, pageTimers), setup, level, levelName, seats: seatsNow, record };
}

export const newRound = (setup: SheepSetup, levelName: string, seats: readonly SheepSeat[]): Round =>
  roundOf(TickLog.start(sheep, setup), levelName, seats);

/** It is paused. */
export const resumedRound = (record: SheepRecord, levelName: string, seats: readonly SheepSeat[]): Round =>
  roundOf(unwrap(TickLog.resume(sheep, record)), levelName, seats);

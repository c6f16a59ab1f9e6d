// A trial, or a game against a ghost. Each is kept apart from the series, which it must never displace.
import { useLayoutEffect, useState } from 'preact/hooks';
import type * as z from 'zod/mini';
import { newSeries, withGame, withProgress } from '../../../core/series.ts';
import { seriesSlot } from '../../../core/storage/series-slot.ts';
import { sheep } from '../../../games/sheep/game.ts';
import type { SheepSetup } from '../../../games/sheep/setup.ts';
import { useRecordForReports } from '../../app/bug-report.ts';
import { KeptSeries } from '../../storage/kept-series.ts';
import { newRound, resumedRound, type Round, type SheepRecord } from './round.ts';
import { seatOf, seatsShape, type SheepSeat } from './seats.ts';
import { trimmed, type SeriesOf } from './series.ts';

type KeptRound<Format> = KeptSeries<SeriesOf<Format>>;

export function keptRound<Format>(
  key: string,
  label: string,
  format: z.ZodMiniType<Format>,
  blank: Format,
): KeptRound<Format> {
  const slot = { ...seriesSlot(sheep, { players: seatsShape, format }), key, label };
  return new KeptSeries(slot, () => newSeries([seatOf('keys')], blank), trimmed);
}

export type SoloAttempt<Format> = { readonly round: Round; readonly format: Format };

type Solo<Format> = {
  readonly kept: KeptRound<Format>;
  readonly setup: SheepSetup;
  readonly levelName: string;
  readonly seats: readonly SheepSeat[];
  /** Of an attempt that begins now. */
  readonly format: () => Format;
  /** Whether what was kept is an attempt at this game. */
  readonly isSame: (format: Format, record: SheepRecord) => boolean;
  /** Called each time that an attempt is saved, which is whenever it stops. */
  readonly onSave: (attempt: SoloAttempt<Format>) => void;
};

/** Goes on with the kept attempt, if any. The function that it returns begins another. */
export function useSoloRound<Format>(solo: Solo<Format>): [SoloAttempt<Format>, () => void] {
  const { kept, setup, levelName, seats } = solo;
  const begin = (): SoloAttempt<Format> => ({ round: newRound(setup, levelName, seats), format: solo.format() });
  const [attempt, setAttempt] = useState(() => {
    const { current, format } = kept.open();
    const isKept = current && solo.isSame(format, current.record);
    return isKept ? { round: resumedRound(current.record, levelName, seats), format } : begin();
  });
  const { round, format } = attempt;
  useRecordForReports(round.record);
  useLayoutEffect(() => void (round.seats.value = seats), [round, JSON.stringify(seats)]);

  useLayoutEffect(() => {
    const unsubscribe = round.session.subscribe(({ outcome, isPaused, view }) => {
      if (view.tick === 0 || !(outcome || isPaused)) return;
      const record = round.record();
      const series: SeriesOf<Format> = newSeries(round.seats.peek(), format);
      kept.save(withProgress(withGame(series, record), { record, winners: outcome?.winners }));
      solo.onSave(attempt);
    });
    return () => {
      round.session.pause();
      unsubscribe();
    };
  }, [attempt]);

  return [attempt, () => setAttempt(begin())];
}

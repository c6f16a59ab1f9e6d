// The record that goes with a crash.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { parseJson } from '../../core/text/json.ts';
import type { GameRecord } from '../../core/rules/record.ts';
import { openSeriesKey, safeStore } from '../storage/storage.ts';

type Source = (() => GameRecord) | undefined;

const sources = new Set<{ readonly current: Source }>();

/** Names the game that is on the screen, if this component has one. */
export function useRecordForReports(record: Source): void {
  const latest = useRef(record);
  latest.current = record;
  useLayoutEffect(() => {
    sources.add(latest);
    return () => void sources.delete(latest);
  }, []);
}

export const recordOnScreen = (): GameRecord | undefined => [...sources].find(({ current }) => current)?.current?.();

/** It is not replayed here, since that may be what crashes. */
export function savedRecord(gameId: string): object | undefined {
  const json = parseJson(safeStore.read(openSeriesKey(gameId)) ?? '');
  return json.ok
    ? (json.value as { data?: { current?: { record?: object } } } | null)?.data?.current?.record
    : undefined;
}

/** Still a record, since a reader passes over a field that it does not know. */
export function bugReport(record: object, error: unknown): string {
  const stack = error instanceof Error ? error.stack : undefined;
  return JSON.stringify({ ...record, fault: { error: String(error), stack, browser: navigator.userAgent } });
}

import { useLayoutEffect, useReducer } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { SheepSession, SheepSnapshot } from './round.ts';

const wordsDependOn = ({ view, outcome, isPaused }: SheepSnapshot): string =>
  [Math.floor(view.tick / TICKS_PER_SECOND), view.scores, outcome !== undefined, isPaused].join();

type Source<Snapshot> = { snapshot(): Snapshot; subscribe(listener: (snapshot: Snapshot) => void): () => void };

/** The latest snapshot. The component is drawn again only when its `summaryOf` changes, and not on every tick. */
export function useSnapshot<Snapshot>(source: Source<Snapshot>, summaryOf: (snapshot: Snapshot) => string): Snapshot {
  const [, show] = useReducer((_: string, next: string) => next, '');
  useLayoutEffect(() => {
    show(summaryOf(source.snapshot()));
    return source.subscribe((snapshot) => show(summaryOf(snapshot)));
  }, [source]);
  return source.snapshot();
}

export const useScores = (session: SheepSession): SheepSnapshot => useSnapshot(session, wordsDependOn);

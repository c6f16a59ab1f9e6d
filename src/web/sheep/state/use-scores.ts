import { useLayoutEffect, useReducer } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { SheepSession, SheepSnapshot } from './round.ts';

const wordsDependOn = ({ view, outcome, isPaused }: SheepSnapshot): string =>
  [Math.floor(view.tick / TICKS_PER_SECOND), view.scores, outcome !== undefined, isPaused].join();

/** The latest snapshot. The component is drawn again only when a score, the second or the state of play changes. */
export function useScores(session: SheepSession): SheepSnapshot {
  const [, show] = useReducer((_: string, next: string) => next, '');
  useLayoutEffect(() => {
    show(wordsDependOn(session.snapshot()));
    return session.subscribe((snapshot) => show(wordsDependOn(snapshot)));
  }, [session]);
  return session.snapshot();
}

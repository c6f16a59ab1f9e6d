import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Session, Snapshot } from '../../../core/session/session.ts';

/** The session's latest snapshot. The component is drawn again after each change. */
export function useSnapshot<View, Move>(session: Session<View, Move>): Snapshot<View, Move> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => session.subscribe(() => redraw()), [session]);
  return session.snapshot();
}

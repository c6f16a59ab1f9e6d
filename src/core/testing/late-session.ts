import type { Result } from '../result.ts';
import type { Session, Snapshot } from '../session/session.ts';

/** A session as a slow server would run it: each request waits for `delay`, and snapshots travel as JSON. */
export function lateSession<View, Move>(inner: Session<View, Move>, delay: () => Promise<void>): Session<View, Move> {
  const overTheWire = (snapshot: Snapshot<View, Move>) => JSON.parse(JSON.stringify(snapshot));
  let latest = overTheWire(inner.snapshot());
  inner.subscribe((snapshot) => (latest = overTheWire(snapshot)));
  let queue: Promise<unknown> = Promise.resolve();
  const later = (request: () => Promise<Result<void>>) => {
    const answer = queue.then(delay).then(request);
    queue = answer;
    return answer;
  };
  return {
    clock: inner.clock,
    snapshot: () => latest,
    subscribe: (listener) => inner.subscribe(() => listener(latest)),
    send: (move) => later(() => inner.send(move)),
    undo: () => later(() => inner.undo()),
    redo: () => later(() => inner.redo()),
    close: () => inner.close(),
  };
}

import { refuse } from '../../core/result.ts';
import type { DealtGame } from '../../terminal/patience/play.ts';
import { MOST_MOVES } from './limits.ts';

type TableSession = DealtGame['session'];
type Listener = Parameters<TableSession['subscribe']>[0];

const TOO_LONG = refuse(`A game here has at most ${MOST_MOVES} moves. Press N for a new deal.`);

/** The same game, but it shows its end only when its score is safe. `keeping` gives that promise, once there is one. */
export function keptSession(game: TableSession, keeping: () => Promise<void> | undefined): TableSession {
  const listeners = new Set<Listener>();
  let shown = game.snapshot();
  let showing: Promise<void> | undefined;
  const show: Listener = (snapshot) => {
    shown = snapshot;
    for (const listener of listeners) listener(snapshot);
  };
  game.subscribe((snapshot) => {
    showing = keeping()?.then(() => show(snapshot));
    if (!showing) show(snapshot);
  });
  return {
    clock: game.clock,
    snapshot: () => shown,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async send(move) {
      if (shown.moveCount >= MOST_MOVES) return TOO_LONG;
      const answer = await game.send(move);
      await showing;
      return answer;
    },
    undo: () => game.undo(),
    redo: () => game.redo(),
    close() {
      listeners.clear();
      game.close();
    },
  };
}

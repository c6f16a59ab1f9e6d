// Only the server holds a daily deal's cards, so playing on from a review means playing the first moves again.
import { signal, type Signal } from '@preact/signals';
import type { Timers } from '../../../core/session/clock.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { TableSession } from '../state/control.ts';

/** Keeps well under the server's limit on messages. */
const PAUSE_MS = 25;

export class CatchUp {
  /** What is left of the better way, for as long as the player keeps to it. */
  readonly better: Signal<readonly PatienceMove[] | undefined> = signal();
  isUnderWay = false;

  /** It gives up if the player moves meanwhile, or the line drops. */
  async run(
    session: TableSession,
    moves: readonly PatienceMove[],
    better: readonly PatienceMove[] | undefined,
    timers: Pick<Timers, 'after'>,
  ): Promise<void> {
    const count = (): number => session.snapshot().moveCount;
    this.isUnderWay = true;
    for (const [index, move] of moves.entries()) {
      if (count() !== index || !(await session.send(move)).ok) break;
      await new Promise<void>((resume) => timers.after(PAUSE_MS, resume));
    }
    this.isUnderWay = false;
    if (count() !== moves.length) return;
    this.better.value = better;
    session.subscribe(({ played }) => {
      const [next, ...rest] = this.better.peek() ?? [];
      this.better.value = played === next && rest.length > 0 ? rest : undefined;
    });
  }
}

import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Game } from '../../../core/rules/game.ts';
import { mergeByKey } from '../../../core/storage/merge-by-key.ts';
import { keptSignal } from '../../storage/storage.ts';
import type { TableSession } from '../state/control.ts';
import { withResult, type DealResult } from './results.ts';

export type Results = {
  /** By way of playing, such as "Draw 1". */
  readonly results: Readonly<Record<string, readonly DealResult[]>>;
  /** The first release's calendar deals, which the front page's calendar reads. By date and way of playing: "2026-12-25 manual/draw1". */
  readonly dailyDeals: Readonly<Record<string, number>>;
};

const finish = z.object({ score: z.number(), moves: z.number(), ms: z.number() });
const schema = z.object({
  results: z.record(z.string(), z.array(z.object({ deal: z.number(), best: z.optional(finish) }))),
  dailyDeals: z.record(z.string(), z.number()),
});

export const openResults = ({ id, title }: Pick<Game, 'id' | 'title'>): Signal<Results> =>
  keptSignal<Results>({
    key: `${id}.results`,
    label: `${title} statistics`,
    schema,
    fallback: { results: {}, dailyDeals: {} },
    merge: (here, incoming) => ({
      results: mergeByKey(here.results, incoming.results, (mine, theirs) => theirs.reduce(withResult, mine)),
      dailyDeals: { ...incoming.dailyDeals, ...here.dailyDeals },
    }),
  });

export function noteResult(resultsStore: Signal<Results>, way: string, result: DealResult): void {
  const before = resultsStore.peek().results[way] ?? [];
  const after = withResult(before, result);
  if (after !== before)
    resultsStore.value = { ...resultsStore.peek(), results: { ...resultsStore.peek().results, [way]: after } };
}

/** A deal counts from its first move. A flip or a timeout can come with the player away, so neither is one. */
export function keepResults(resultsStore: Signal<Results>, way: string, deal: number, session: TableSession): void {
  session.subscribe(({ view, moveCount, played }) => {
    if (!played || played === 'flip' || played === 'timeout') return;
    const best =
      view.status === 'finished' ? { score: view.score, moves: moveCount, ms: session.clock.elapsed() } : undefined;
    noteResult(resultsStore, way, { deal, best });
  });
}

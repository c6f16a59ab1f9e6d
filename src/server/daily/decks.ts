import type { Logger } from 'pino';
import { ok, refuse, type Result } from '../../core/result.ts';
import type { Pile } from '../../games/patience/cards.ts';
import { cardsOf, parseDeal } from '../../games/patience/deal.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { ScoreService } from '../scores/score-service.ts';
import { WorkerClient } from '../../host/workers.ts';

/** Where winnable decks come from. */
export interface Shuffler {
  shuffle(game: TerminalGame): Promise<Pile>;
  close(): Promise<void>;
}

/** A worker lives for one shuffle, so the solver's memory is held for a few seconds a day. */
export function workerShuffler(): Shuffler {
  const busy = new Set<WorkerClient<TerminalGame, Pile>>();
  return {
    async shuffle(game) {
      const worker = new WorkerClient<TerminalGame, Pile>('shuffle-worker');
      busy.add(worker);
      try {
        return await worker.ask(game);
      } finally {
        busy.delete(worker);
        await worker.close();
      }
    },
    async close() {
      await Promise.all([...busy].map((worker) => worker.close()));
    },
  };
}

export const NO_DATABASE = 'The daily deal cannot start, because the score database is out of reach. Try again soon.';
const NO_DECK = 'The server could not deal the daily cards. Its log says why.';

type Key = { readonly game: TerminalGame; readonly day: string };

/** Each day's cards. The first player to ask has them shuffled, and the score service makes every server agree. */
export function dailyDecks(
  scoreService: ScoreService,
  shuffler: Shuffler,
  log: Logger,
): (key: Key) => Promise<Result<Pile>> {
  /** All who ask during a shuffle wait for that one. */
  const awaited = new Map<string, Promise<Result<Pile>>>();

  return (key) => {
    const name = `${key.game} ${key.day}`;
    const cards =
      awaited.get(name) ??
      fetchDeck(key)
        .catch((fault: unknown) => {
          log.error({ err: fault, ...key }, 'The daily deal could not be made.');
          return refuse(NO_DECK);
        })
        .finally(() => awaited.delete(name));
    awaited.set(name, cards);
    return cards;
  };

  async function fetchDeck(key: Key): Promise<Result<Pile>> {
    let stored = await scoreService.dailyDeal(key);
    if (stored.ok && stored.value === undefined)
      stored = await scoreService.offerDailyDeal(key, (await shuffler.shuffle(key.game)).join(' '));
    if (!stored.ok) return refuse(NO_DATABASE);
    const deal = parseDeal({ cards: stored.value?.split(' ') });
    if (deal.ok) return ok(cardsOf(deal.value));
    log.error(key, `The daily deal in the database is damaged: ${deal.why}`);
    return refuse(NO_DECK);
  }
}

// The real daily deals on fake timers, with a ledger in memory and decks that the test chooses.
import { pino } from 'pino';
import { ok } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import type { Pile } from '../../../games/patience/cards.ts';
import type { Score } from '../../../scores/score.ts';
import type { DailyKey, Ledger } from '../../ledger/ledger.ts';
import { openDailyDeals } from '../open.ts';

const nameOf = ({ game, day }: DailyKey) => `${game} ${day}`;

export function memoryLedger() {
  const scores: Score[] = [];
  const decks = new Map<string, string>();
  const tries = new Set<string>();
  const daily: Pick<Ledger, 'keep' | 'dailyDeal' | 'offerDailyDeal' | 'claimDailyTry'> = {
    keep: async (kept) => void scores.push(...kept),
    dailyDeal: async (key) => ok(decks.get(nameOf(key))),
    async offerDailyDeal(key, deal) {
      if (!decks.has(nameOf(key))) decks.set(nameOf(key), deal);
      return ok(decks.get(nameOf(key))!);
    },
    claimDailyTry: async (key, player) => ok(tries.size < tries.add(`${nameOf(key)} ${player}`).size),
  };
  return { ledger: daily as Ledger, scores, decks, tries };
}

type Settings = {
  readonly shuffle: () => Pile | Promise<Pile>;
  readonly startsAt?: string;
  readonly store?: ReturnType<typeof memoryLedger>;
};

export function testDeals({ shuffle, startsAt = '2027-03-14T12:00:00Z', store = memoryLedger() }: Settings) {
  const timers = new FakeTimers();
  const deals = openDailyDeals(
    { ledger: store.ledger, log: pino({ enabled: false }) },
    {
      timers,
      date: () => new Date(Date.parse(startsAt) + timers.now()),
      shuffler: { shuffle: async () => shuffle(), close: async () => {} },
    },
  );
  return { deals, timers, ...store };
}

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((done) => setImmediate(done));

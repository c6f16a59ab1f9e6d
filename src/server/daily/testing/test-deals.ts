// The real daily deals on fake timers, with a ledger in memory and decks that the test chooses.
import { pino } from 'pino';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import type { Pile } from '../../../games/patience/cards.ts';
import { memoryLedger } from '../../scores/testing/memory-score-service.ts';
import { openDailyDeals } from '../open.ts';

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

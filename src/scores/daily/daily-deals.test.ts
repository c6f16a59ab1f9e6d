import { expect, test, vi } from 'vitest';
import { DONE, unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { DECK } from '../../games/patience/cards.ts';
import { cardsOf } from '../../games/patience/deal.ts';
import { memoryScoreService } from '../../server/scores/testing/memory-score-service.ts';
import { NO_JOURNAL, type DailyEntry } from './daily-deals.ts';
import { testDeals } from '../../server/daily/testing/test-deals.ts';

const ANN = { name: 'Ann', player: 'web:ann' };
const RANKED = { day: '2027-03-14', isRanked: true };
const UNRANKED = { ...RANKED, isRanked: false };
const YESTERDAYS = { day: '2027-03-13', isRanked: false };
const GUEST = { name: 'Guest', player: undefined };
const shuffle = () => cardsOf({ deal: 1 });

test('all who ask during a shuffle share it, and it is never made again', async () => {
  const counted = vi.fn(shuffle);
  const { deals } = testDeals({ shuffle: counted });
  await Promise.all([
    deals.start('peanuts', ANN, RANKED, NO_JOURNAL),
    deals.start('peanuts', { name: 'Bo', player: 'web:bo' }, RANKED, NO_JOURNAL),
  ]);
  await deals.start('peanuts', ANN, RANKED, NO_JOURNAL);
  expect(counted).toHaveBeenCalledTimes(1);
});

test('two servers that shuffle at once deal the same cards, and give a player one try between them', async () => {
  const store = memoryScoreService();
  const servers = [1, 2].map((deal) => testDeals({ store, shuffle: () => cardsOf({ deal }) }));
  const tries = await Promise.all(servers.map(({ deals }) => deals.start('13out', ANN, RANKED, NO_JOURNAL)));
  expect(tries).toEqual([expect.objectContaining({ ok: true }), refusalFor('had your ranked try')]);
  const again = unwrap(await servers[1]!.deals.start('13out', ANN, UNRANKED, NO_JOURNAL));
  expect(again.session.snapshot().view).toEqual(unwrap(tries[0]!).session.snapshot().view);
});

test('the offer says whether the try at that game is spent, or that it cannot tell', async () => {
  const store = memoryScoreService();
  const { deals } = testDeals({ shuffle, store });
  const tries = () => Promise.all([deals.offer('peanuts', ANN.player), deals.offer('13out', ANN.player)]);
  unwrap(await deals.start('peanuts', ANN, RANKED, NO_JOURNAL));
  expect(await tries()).toMatchObject([{ rankedTry: 'spent' }, { rankedTry: 'open' }]);
  store.isDown = true;
  expect(await tries()).toMatchObject([{ rankedTry: 'unknown' }, { rankedTry: 'unknown' }]);
});

test("today's cards go to nobody before their ranked try, and anyone gets yesterday's", async () => {
  let deal = 0;
  const { deals, tries, decks } = testDeals({ shuffle: () => cardsOf({ deal: ++deal }) });
  expect(await deals.start('13out', ANN, UNRANKED, NO_JOURNAL)).toEqual(refusalFor('only after your ranked try'));
  for (const choice of [RANKED, UNRANKED])
    expect(await deals.start('13out', GUEST, choice, NO_JOURNAL)).toEqual(refusalFor('Guests'));
  for (const choice of [
    { ...YESTERDAYS, isRanked: true },
    { day: '2027-03-15', isRanked: false },
  ])
    expect((await deals.start('13out', ANN, choice, NO_JOURNAL)).ok).toBe(false);
  for (const who of [ANN, GUEST]) {
    const { session, isRanked } = unwrap(await deals.start('13out', who, YESTERDAYS, NO_JOURNAL));
    expect([session.record().setup, isRanked]).toMatchObject([
      { cards: decks.get('13out 2027-03-13')!.split(' ') },
      false,
    ]);
  }
  expect([tries.size, new Set(decks.values()).size]).toEqual([0, 2]);
});

test("yesterday's cards stay secret while a ranked game of them can be in play", async () => {
  const { deals, timers } = testDeals({ shuffle, startsAt: '2027-03-14T23:59:00Z' });
  const BO = { name: 'Bo', player: 'web:bo' };
  unwrap(await deals.start('peanuts', ANN, RANKED, NO_JOURNAL));
  timers.pass(60 * 60_000);
  for (const who of [GUEST, BO])
    expect(await deals.start('peanuts', who, UNRANKED, NO_JOURNAL)).toEqual(refusalFor('01:00 UTC'));
  expect(await deals.offer('peanuts', BO.player)).toMatchObject({ day: '2027-03-15', yesterday: '2027-03-13' });
  unwrap(await deals.start('peanuts', GUEST, YESTERDAYS, NO_JOURNAL));
  unwrap(await deals.start('peanuts', ANN, UNRANKED, NO_JOURNAL));
  timers.pass(60_000);
  unwrap(await deals.start('peanuts', GUEST, UNRANKED, NO_JOURNAL));
});

test('a ranked game that an outage has kept until its cards are public takes no more moves', async () => {
  const entries: DailyEntry[] = [];
  const store = async (entry: DailyEntry) => (entries.push(entry), DONE);
  unwrap(await testDeals({ shuffle }).deals.start('13out', ANN, RANKED, { offer: store, note: store }));
  const resumeAt = (startsAt: string) => testDeals({ shuffle, startsAt }).deals.resume('13out', entries, NO_JOURNAL)!;
  expect(await resumeAt('2027-03-15T00:59:00Z').session.send('turn')).toEqual(DONE);
  const { session } = resumeAt('2027-03-15T01:00:00Z');
  expect(await session.send('turn')).toEqual(refusalFor('over'));
  expect(session.ending).toMatchObject({ cause: 'clock', scoreId: expect.any(String) });
});

test('a shuffle that fails, or a damaged deck, costs no try and shows no card', async () => {
  const { deals, decks, tries } = testDeals({ shuffle: () => Promise.reject(new Error('The worker has died.')) });
  const refusal = refusalFor('could not make');
  expect(await deals.start('peanuts', ANN, RANKED, NO_JOURNAL)).toEqual(refusal);
  decks.set('peanuts 2027-03-14', DECK.with(0, DECK[1]!).join(' '));
  expect([await deals.start('peanuts', ANN, RANKED, NO_JOURNAL), tries.size]).toEqual([refusal, 0]);
});

test('closing starts no more', async () => {
  const { deals } = testDeals({ shuffle });
  await deals.close();
  expect(await deals.start('13out', ANN, RANKED, NO_JOURNAL)).toEqual(refusalFor('server is stopping'));
});

import { expect, test, vi } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { DECK } from '../../games/patience/cards.ts';
import { cardsOf } from '../../games/patience/deal.ts';
import { memoryScoreService } from '../scores/testing/memory-score-service.ts';
import { testDeals } from './testing/test-deals.ts';

const ANN = { name: 'Ann', player: 'web:ann' };
const shuffle = () => cardsOf({ deal: 1 });

test('all who ask during a shuffle share it, and it is never made again', async () => {
  const counted = vi.fn(shuffle);
  const { deals } = testDeals({ shuffle: counted });
  await Promise.all([deals.start('peanuts', ANN), deals.start('peanuts', { name: 'Bo', player: 'web:bo' })]);
  await deals.start('peanuts', ANN);
  expect(counted).toHaveBeenCalledTimes(1);
});

test('two servers that shuffle at once deal the same cards, and give a player one try between them', async () => {
  const store = memoryScoreService();
  const servers = [1, 2].map((deal) => testDeals({ store, shuffle: () => cardsOf({ deal }) }));
  const games = await Promise.all(servers.map(async ({ deals }) => unwrap(await deals.start('13out', ANN))));
  expect(games[1]!.session.snapshot().view).toEqual(games[0]!.session.snapshot().view);
  expect(games.filter(({ isRanked }) => isRanked)).toHaveLength(1);
});

test('each game has a try of its own, and a guest has none', async () => {
  const { deals } = testDeals({ shuffle });
  const starts = [
    deals.start('peanuts', ANN),
    deals.start('13out', ANN),
    deals.start('13out', { name: 'Guest', player: undefined }),
  ];
  expect((await Promise.all(starts)).map((game) => unwrap(game).isRanked)).toEqual([true, true, false]);
});

test('a shuffle that fails, or a damaged deck, costs no try and shows no card', async () => {
  const { deals, decks, tries } = testDeals({ shuffle: () => Promise.reject(new Error('The worker has died.')) });
  const refusal = refusalFor('could not deal');
  expect(await deals.start('peanuts', ANN)).toEqual(refusal);
  decks.set('peanuts 2027-03-14', DECK.with(0, DECK[1]!).join(' '));
  expect([await deals.start('peanuts', ANN), tries.size]).toEqual([refusal, 0]);
});

test('closing keeps the games as they stand, and starts no more', async () => {
  const { deals, scores, timers } = testDeals({ shuffle });
  await deals.start('13out', ANN);
  await deals.close();
  expect([scores, timers.waiting]).toMatchObject([[{ name: 'Ann', score: 1 }], 0]);
  expect(await deals.start('13out', ANN)).toEqual(refusalFor('server is stopping'));
});

import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { replay } from '../../core/rules/replay.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { DECK } from '../../games/patience/cards.ts';
import { sheep } from '../../games/sheep/game.ts';
import { TRIAL_TICKS } from '../../games/sheep/scoring.ts';
import { FULL_AHEAD } from '../../games/sheep/testing/worlds.ts';
import { trialOfDay } from '../../games/sheep/trial.ts';
import type { OfferNews } from '../../protocol/games/challenge.ts';
import { decodeUpdate, type SheepNews } from '../../protocol/games/sheep/messages.ts';
import { unpackRecord } from '../../protocol/games/sheep/record.ts';
import { testDeals } from '../daily/testing/test-deals.ts';
import type { MemoryStore } from '../journal/testing/memory-store.ts';
import { testRoom, type TestPage } from '../rooms/testing/test-room.ts';
import { memoryScoreService } from '../scores/testing/memory-score-service.ts';
import { MOST_UNSAVED_TICKS } from './match.ts';
import { letPass } from './testing/seeded-room.ts';
import { LONGEST_WAIT_MS, trialRoom } from './trial-room.ts';

const DAY = '2027-03-14';

type Page = TestPage<SheepNews | OfferNews>;
type Server = { store?: ReturnType<typeof memoryScoreService>; journals?: MemoryStore; startsAt?: string };

const newsOf = <Type extends string>({ news }: Page, type: Type) =>
  news.findLast((each): each is Extract<SheepNews, { type: Type }> => 'type' in each && each.type === type);
const latestTick = ({ news }: Page) => decodeUpdate(news.findLast((each) => each instanceof Uint8Array)!).tick;

async function open({ store = memoryScoreService(), journals, startsAt }: Server = {}, owner = 'Ann') {
  const { deals, timers } = testDeals({ shuffle: () => DECK, store, startsAt });
  const room = testRoom(trialRoom(deals.tries), { owner, timers, journals });
  const play = (seconds: number) => letPass(timers, seconds);
  await play(0.1);
  return { ...room, store, play };
}

async function begin(server?: Server, { name = 'Ann', isRanked = true } = {}) {
  const room = await open(server, name);
  const page = room.join(name);
  await room.play(0.1);
  return { ...room, page, started: await page.ask({ type: 'start', day: DAY, isRanked }) };
}

test('the server flies one ranked try, keeps its seed until the end, and posts the score of its own record', async () => {
  const { page, play, store } = await begin();
  expect(newsOf(page, 'game')).toMatchObject({ options: { mode: 'trial' }, daily: { day: DAY, isRanked: true } });
  await page.ask({ type: 'steer', moves: [{ tick: 0, player: 0, ...FULL_AHEAD, steer: 0.25 }] });
  expect(await page.ask({ type: 'record' })).toEqual(refusalFor('stays on the server'));
  await play(64);
  const told = JSON.stringify(page.news);
  unwrap(await page.ask({ type: 'record' }));
  const record = unpackRecord(newsOf(page, 'record')!.record);
  const { world } = unwrap(replay(sheep, record)).state;
  expect([world.tick, record.moves.length > 1]).toEqual([TRIAL_TICKS, true]);
  expect(record.setup).toEqual(trialOfDay(DAY, record.setup.seed));
  expect(record.setup.seed).not.toBe(trialOfDay(DAY).seed);
  expect(told).not.toContain(record.setup.seed);
  expect(store.scores).toMatchObject([{ board: 'sheep/trial', day: DAY, score: world.scores[0], record }]);

  expect((await begin({ store })).started).toEqual(refusalFor('had your ranked try'));
  const [practice, bob] = [await begin({ store }, { isRanked: false }), await begin({ store }, { name: 'Bob' })];
  expect(practice.page.news.at(-1)).toEqual(bob.page.news.at(-1));
  await practice.play(64);
  expect([newsOf(practice.page, 'end')!.ranking, store.scores.length]).toEqual([{ why: 'Practice is not ranked.' }, 1]);
});

test('practice cannot come before the ranked try', async () => {
  expect((await begin({}, { isRanked: false })).started).toEqual(refusalFor('only after your ranked try'));
});

test('the clock runs on for a player who leaves, and no bot flies for them', async () => {
  const { page, play, store } = await begin();
  await page.askRoom({ type: 'leave' });
  page.drop();
  await play(64);
  expect(store.scores).toMatchObject([{ score: 0, record: { moves: [{ tick: TRIAL_TICKS }] } }]);
});

async function killedAfter(seconds: number, startsAt?: string) {
  const { page, play, journals, store } = await begin();
  await play(seconds);
  journals.kill();
  return { tick: latestTick(page), ...(await open({ store, journals, startsAt })) };
}

test.each([1, 20])(
  'after a kill at %i seconds the trial waits for its page, goes on, and is scored once',
  async (seconds) => {
    const { tick, join, play, store } = await killedAfter(seconds);
    await play(90);
    const page = join('Ann', true);
    expect(tick - newsOf(page, 'game')!.countIn.tick).toSatisfy((lost) => lost >= 0 && lost <= MOST_UNSAVED_TICKS);
    expect(store.scores).toEqual([]);
    await play(66);
    expect([latestTick(page), store.scores.length]).toEqual([TRIAL_TICKS, 1]);
  },
);

test('after a kill it is scored even if nobody comes back, and at once if the seed is out', async () => {
  const forsaken = await killedAfter(10);
  await forsaken.play(LONGEST_WAIT_MS / 1000 + 1);
  const late = await killedAfter(10, '2027-03-15T01:00:01Z');
  for (const { store } of [forsaken, late]) expect(store.scores).toMatchObject([{ day: DAY }]);
});

import '../storage/testing/fake-page.ts';
import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DONE, ok, refuse, type Result } from '../../core/result.ts';
import { FakeTimers } from '../../core/testing/fake-timers.ts';
import type { OfferNews } from '../../protocol/games/challenge.ts';
import type { Roster } from '../../protocol/rooms/roster.ts';
import type { ScoreRow } from '../../protocol/scores.ts';
import type { LinkState } from '../online/room-link.ts';
import { Challenge, type ChallengePage } from './challenge.ts';
import { challengeResults } from './results.ts';
import { noteLapsedTries, openTries } from './tries.ts';

const DAY = '2027-03-14';
const RANKED = { day: DAY, isRanked: true };
const LOCAL = { is: 'local', day: DAY, isLate: false };
const STANDING = { words: '3 of 52', merit: 3 };
const NO_ANSWER: LinkState = { is: 'ended', why: 'No server answers.', remedy: 'retry' };

beforeEach(() => {
  vi.setSystemTime(`${DAY}T23:50:00Z`);
  challengeResults.value = {};
  openTries.value = {};
});
afterEach(() => void vi.useRealTimers());

type Settings = Partial<ChallengePage<never, 'game'>> & { readonly hasLocalGame?: boolean };

function open({ hasLocalGame = false, ...page }: Settings = {}) {
  const timers = new FakeTimers();
  const state = signal<LinkState>({ is: 'joining' });
  const link = {
    state,
    roster: signal({ code: 'BCDF', round: 1 } as Roster),
    enter: vi.fn(() => void (state.value = { is: 'joining' })),
    ask: vi.fn(async (): Promise<Result<void>> => DONE),
    askRoom: async () => DONE,
    send() {},
    close() {},
  };
  let hear: (news: OfferNews | 'game') => void;
  const onMissedEnd = vi.fn();
  const achievedIn = ({ score }: ScoreRow) => ({ words: `${score} of 52`, merit: score });
  const challenge = new Challenge<never, 'game'>(
    { game: '13out', hasLocalGame: () => hasLocalGame, hear() {}, achievedIn, onMissedEnd },
    {
      asked: '',
      visit: undefined,
      rememberLocal() {},
      connect: (listener) => ((hear = listener), link),
      hasServer: async () => true,
      ownRow: async () => ok(undefined),
      timers,
      ...page,
    },
  );
  challenge.open();
  function tell(news: OfferNews | 'game') {
    state.value = { is: 'open' };
    hear(news);
  }
  const offer = (rankedTry: OfferNews['rankedTry'], day = DAY) =>
    tell({ type: 'offer', day, yesterday: '2027-03-13', rankedTry, limitMs: 3_600_000 });
  return { challenge, link, timers, tell, offer, onMissedEnd, now: () => challenge.state.value };
}

function beginRanked() {
  const { challenge, offer, tell } = open();
  offer('open');
  tell('game');
  challenge.noteStanding(RANKED, STANDING, 3_600_000);
  challenge.close();
}

test('a press starts the ranked try, once, and a reload or Back only offers it', () => {
  const pressed = open();
  pressed.offer('open');
  pressed.offer('open');
  expect(pressed.link.ask.mock.calls).toEqual([[{ type: 'start', ...RANKED }]]);

  openTries.value = {};
  const reloaded = open({ visit: {} });
  reloaded.offer('open');
  expect([reloaded.now().is, reloaded.link.ask.mock.calls]).toEqual(['offered', []]);
});

test('a look at a day that was played from its date spends no try', () => {
  challengeResults.value = { [DAY]: { '13out': { ...STANDING, isLate: false, isRanked: false } } };
  const { offer, now } = open();
  offer('open');
  expect(now().is).toBe('offered');
});

test.for<[string, (page: ReturnType<typeof open>) => void]>([
  ['the server refuses the page', ({ link }) => (link.state.value = NO_ANSWER)],
  ['the server is silent', ({ timers }) => timers.pass(6000)],
  ['its database is down', ({ offer }) => offer('unknown')],
  [
    'its database fails at the start',
    ({ link, offer }) => {
      link.ask.mockResolvedValue(refuse('Down.'));
      offer('open');
    },
  ],
])('it comes from the date if %s', async ([, happen]) => {
  const page = open();
  happen(page);
  await expect.poll(page.now).toEqual(LOCAL);
  expect(openTries.value).toEqual({});
});

test('no server is asked about a past day, a bad date, or a game that began from the date', () => {
  const pages = [
    open({ asked: '2026-03-14' }),
    open({ asked: '2027-03-15' }),
    open({ asked: '2027-02-30' }),
    open({ hasLocalGame: true }),
    open({ visit: { localDay: '2027-03-13' } }),
  ];
  expect(pages.map(({ now }) => now())).toMatchObject([
    { is: 'local', day: '2026-03-14', isLate: true },
    { is: 'refused', why: expect.stringContaining('not out yet') },
    { is: 'refused', why: expect.stringContaining('not a date') },
    LOCAL,
    { is: 'local', day: '2027-03-13' },
  ]);
  for (const { link } of pages) expect(link.enter).not.toHaveBeenCalled();
});

test.for(['', DAY])('a ranked game is waited for with no server, also after midnight (%j)', async (asked) => {
  beginRanked();
  vi.setSystemTime('2027-03-15T00:10:00Z');
  const { link, timers, tell, now } = open({ asked, hasServer: async () => false });
  link.state.value = NO_ANSWER;
  await Promise.resolve();
  timers.pass(10_000);
  expect([now().is, link.enter.mock.calls.length]).toEqual(['opening', 2]);
  tell('game');
  expect(now().is).toBe('served');
});

test("a try that ended unseen is noted once, with the server's score, and starts no other", async () => {
  beginRanked();
  vi.setSystemTime('2027-03-15T00:10:00Z');
  const row = { score: 9 } as ScoreRow;
  const { offer, onMissedEnd, link } = open({ ownRow: async () => ok(row) });
  offer('open', '2027-03-15');
  offer('open', '2027-03-15');
  await expect.poll(() => onMissedEnd.mock.calls).toEqual([[DAY, row]]);
  expect(challengeResults.value).toEqual({
    [DAY]: { '13out': { words: '9 of 52', merit: 9, isLate: false, isRanked: true } },
  });
  expect(link.ask).not.toHaveBeenCalled();
});

test('a try that is never opened again counts as it stood, once its time is up', () => {
  beginRanked();
  noteLapsedTries();
  expect(challengeResults.value).toEqual({});
  vi.setSystemTime('2027-03-15T00:50:00Z');
  noteLapsedTries();
  expect(challengeResults.value[DAY]).toEqual({ '13out': { ...STANDING, isLate: false, isRanked: true } });
});

import { setImmediate as settle } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { replay } from '../../core/rules/replay.ts';
import { DONE, refuse, unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { DECK, longName, shortName, type Pile } from '../../games/patience/cards.ts';
import { cardsOf } from '../../games/patience/deal.ts';
import { applyMove, tableOf, type Layout } from '../../games/patience/layout.ts';
import { legalMoves } from '../../games/patience/legal.ts';
import { cardMove, type PatienceMove } from '../../games/patience/moves.ts';
import { foundationCards } from '../../games/patience/table.ts';
import { WON_GAMES } from '../../games/patience/testing/games.ts';
import type { DailyNews, GameNews } from '../../protocol/games/daily.ts';
import { SEAT_KEPT_SECONDS } from '../../protocol/rooms/roster.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import { testRoom, type TestPage } from '../rooms/testing/test-room.ts';
import { DAILY_RULES } from '../../games/daily-rules.ts';
import { MOST_DAILY_MOVES } from '../../games/daily-session.ts';
import { dailyRoom } from './room.ts';
import { testDeals } from './testing/test-deals.ts';

const MINUTE = 60_000;
const GAMES = ['peanuts', '13out'] as const;
const WINS = { peanuts: WON_GAMES[0]!, '13out': WON_GAMES[1]! };

type Page = TestPage<DailyNews>;

const latest = (page: Page) => page.news.at(-1) as GameNews;
const start = (page: Page, isRanked = true) => page.ask({ type: 'start', day: latest(page).day, isRanked });
const send = (page: Page, move: string) => page.ask({ type: 'move', number: latest(page).moveCount + 1, move });
const openingOf = (id: TerminalGame, cards: Pile) =>
  DAILY_RULES[id].game.engines.at(-1)!.start(DAILY_RULES[id].setupOf({ cards }));

async function playAll(page: Page, moves: readonly PatienceMove[]) {
  for (const move of moves) unwrap(await send(page, move));
}

async function enter(
  game: TerminalGame,
  { cards = cardsOf(WINS[game].setup), startsAt = '2027-03-14T12:00:00Z' } = {},
) {
  const server = testDeals({ shuffle: () => cards, startsAt });
  const room = testRoom(dailyRoom(server.deals), { options: { game }, owner: 'Ann', timers: server.timers });
  const page = room.join('Ann');
  await settle();
  return { ...room, ...server, page };
}

async function begin(...settings: Parameters<typeof enter>) {
  const room = await enter(...settings);
  unwrap(await start(room.page));
  return room;
}

describe.for(GAMES)('the secrets of %s', (game) => {
  const anyDeck = fc.shuffledSubarray([...DECK], { minLength: DECK.length });
  const anyProbe = fc.oneof(
    fc.tuple(fc.constantFrom(...DECK), fc.constantFrom('F' as const, 1, 2, 3, 4, 5, 9)).map((to) => cardMove(...to)),
    fc.constantFrom<PatienceMove>('flip', 'timeout'),
  );
  /** A number picks a legal move. */
  const anySteps = fc.array(fc.oneof(fc.nat(99), anyProbe), { minLength: 60, maxLength: 120, size: 'max' });

  /** Read off the piles, and not off the view that is on trial. */
  const inSight = (layout: Layout): Pile => [
    ...layout.columns.flat(),
    ...layout.foundations.flatMap((foundation) => foundationCards(layout, foundation)),
    ...(layout.reserveFaceUp ? layout.reserve.slice(-1) : []),
    ...layout.waste.slice(game === 'peanuts' ? -1 : -3),
  ];
  const byName = new Map(DECK.flatMap((card) => [card, shortName(card), longName(card)].map((name) => [name, card])));
  const anyName = new RegExp([...byName.keys()].join('|'), 'g');
  const cardsIn = (text: string) => (text.match(anyName) ?? []).map((name) => byName.get(name)!);

  /** All that the page is sent after each step, with the layout at that moment. The game is then given up. */
  async function overhear(cards: Pile, steps: readonly (number | PatienceMove)[]) {
    const { page, join } = await begin(game, { cards });
    let layout = openingOf(game, cards);
    let legal = legalMoves(tableOf(layout));
    let heard = 0;
    const moments: { said: string; layout: Layout }[] = [];
    const note = (...more: unknown[]) => {
      const said = JSON.stringify([page.news.slice(heard), page.roster, more]).replace(/"scoreId":"[\da-f-]{36}"/, '');
      moments.push({ said, layout });
      heard = page.news.length;
    };
    note();
    for (const step of steps) {
      const move = typeof step === 'number' ? (legal[step % legal.length] ?? 'turn') : step;
      const answer = await send(page, move);
      expect(answer.ok).toBe(legal.includes(move));
      if (answer.ok) layout = applyMove(layout, move);
      if (answer.ok) legal = legalMoves(tableOf(layout));
      note(answer);
    }
    const back = join('Ann', true);
    await settle();
    note(back.news, page.farewell);
    note(await back.ask({ type: 'give-up' }), back.news);
    return moments;
  }

  test('nothing names a card that is out of sight, except that the end names those that have shown', () =>
    fc.assert(
      fc.asyncProperty(anyDeck, anySteps, async (cards, steps) => {
        const moments = await overhear(cards, steps);
        expect(cardsIn(moments[0]!.said)).toEqual(expect.arrayContaining(moments[0]!.layout.columns.flat()));
        const leaks = moments.flatMap(({ said, layout }, index) => {
          const isEnd = index === moments.length - 1;
          const shown = isEnd ? moments.flatMap((moment) => inSight(moment.layout)) : inSight(layout);
          return cardsIn(said).filter((card) => !shown.includes(card));
        });
        expect(leaks).toEqual([]);
      }),
      { numRuns: 25 },
    ));

  test('nothing that a page is sent depends on where the cards that it never saw lie', () =>
    fc.assert(
      fc.asyncProperty(anyDeck, anySteps, async (cards, allSteps) => {
        const steps = allSteps.slice(0, 30);
        const moments = await overhear(cards, steps);
        const seen = new Set(moments.flatMap(({ layout }) => inSight(layout)));
        const unseen = cards.filter((card) => !seen.has(card));
        fc.pre(unseen.length > 1);
        const twin = cards.map((card) => (seen.has(card) ? card : unseen.at(unseen.indexOf(card) - 1)!));
        expect((await overhear(twin, steps)).map(({ said }) => said)).toEqual(moments.map(({ said }) => said));
      }),
      { numRuns: 20 },
    ));
});

describe('a try', () => {
  test('is not spent by looking at the offer', async () => {
    const { page, tries, decks } = await enter('peanuts');
    expect(page.news).toEqual([
      { type: 'offer', day: '2027-03-14', yesterday: '2027-03-13', rankedTry: 'open', limitMs: 10 * MINUTE },
    ]);
    expect(await page.ask({ type: 'move', number: 1, move: 'turn' })).toEqual(refusalFor('not begun'));
    expect([tries.size, decks.size]).toEqual([0, 0]);
  });

  test.for(GAMES)('at %s is kept with a record that replays to its score', async (game) => {
    const { page, scores, timers } = await begin(game);
    timers.pass(90_000);
    await playAll(page, WINS[game].moves);
    const { board, game: rules } = DAILY_RULES[game];
    expect(scores).toMatchObject([{ board, name: 'Ann', player: 'web:Ann', day: '2027-03-14', score: 52 }]);
    expect(latest(page).end).toMatchObject({ cause: 'finished', durationMs: 90_000, scoreId: scores[0]!.id });
    expect(tableOf(unwrap(replay(rules, scores[0]!.record)).state)).toEqual(latest(page).view);
  });

  test('counts from its start, so the next game is unranked and enters no table', async () => {
    const { page, join, scores } = await begin('peanuts');
    expect(latest(page).isRanked).toBe(true);
    await page.ask({ type: 'give-up' });
    await settle();
    const again = join('Ann');
    await settle();
    expect(again.news).toMatchObject([{ rankedTry: 'spent' }]);
    expect(await start(again)).toEqual(refusalFor('had your ranked try'));
    await start(again, false);
    await playAll(again, WINS.peanuts.moves);
    expect(latest(again)).toMatchObject({ isRanked: false, view: { score: 52 }, end: { scoreId: undefined } });
    expect(scores).toEqual([]);
  });

  test('is begun once when two tabs both ask', async () => {
    const { page, join } = await enter('peanuts');
    const first = start(page);
    const second = join('Ann');
    await Promise.all([first, second.ask({ type: 'start', day: '2027-03-14', isRanked: true })]);
    expect(second.news.filter(({ type }) => type === 'game')).toMatchObject([{ isRanked: true }]);
  });

  test('shows its end only when the score is safe', async () => {
    const { page, scoreService } = await begin('13out');
    let sync = () => {};
    vi.spyOn(scoreService, 'keep').mockReturnValue(new Promise((done) => (sync = done)));
    const givingUp = page.ask({ type: 'give-up' });
    await settle();
    expect(latest(page).end).toBeNull();
    sync();
    await givingUp;
    expect(latest(page).end?.cause).toBe('given-up');
  });

  test('is not spent while the database is down', async () => {
    const { page, scoreService } = await enter('peanuts');
    vi.spyOn(scoreService, 'hasDailyTry').mockResolvedValueOnce(refuse('Down.'));
    expect(await start(page)).toMatchObject({ why: expect.stringContaining('database is out of reach') });
    await start(page);
    expect(latest(page).isRanked).toBe(true);
  });

  test('is played if its claim gets no answer, and claimed again', async () => {
    const { page, scoreService, timers, tries } = await enter('peanuts');
    vi.spyOn(scoreService, 'claimDailyTry').mockResolvedValueOnce(refuse('Down.'));
    unwrap(await start(page));
    timers.pass(5000);
    await settle();
    expect([latest(page).isRanked, tries.size]).toEqual([true, 1]);
  });

  test('is not spent if its game cannot be stored', async () => {
    const { page, journals, tries } = await enter('peanuts');
    journals.sync = () => refuse('The disk is full.');
    expect([await start(page), tries.size]).toEqual([refusalFor('disk is full'), 0]);
  });
});

describe('a server that is killed', () => {
  async function restart({ journals, deals, timers }: Awaited<ReturnType<typeof enter>>) {
    journals.kill();
    timers.pass(60 * MINUTE);
    const room = testRoom(dailyRoom(deals), { owner: 'Ann', timers, journals });
    await room.roomState.ready;
    return room;
  }

  test('leaves the game, and its clock counts neither the outage nor the way back', async () => {
    const first = await begin('peanuts');
    await playAll(first.page, WINS.peanuts.moves.slice(0, 5));
    for (let second = 0; second < 22; second++, await settle()) first.timers.pass(1000);
    const { join } = await restart(first);
    first.timers.pass(30_000);
    const back = join('Ann', true);
    expect(latest(back)).toEqual({ ...latest(first.page), elapsedMs: 20_000 });
    await playAll(back, WINS.peanuts.moves.slice(5));
    expect(first.scores).toMatchObject([{ score: 52, durationMs: 20_000, record: { moves: WINS.peanuts.moves } }]);
  });

  test('as it spends the try leaves the game', async () => {
    const first = await enter('peanuts');
    vi.spyOn(first.scoreService, 'claimDailyTry').mockImplementationOnce(() => new Promise(() => {}));
    void start(first.page);
    await settle();
    const back = (await restart(first)).join('Ann', true);
    expect([latest(back), first.tries.size]).toMatchObject([{ type: 'game', isRanked: true }, 1]);
  });

  test('as the game ends gives its score one id', async () => {
    const first = await begin('13out');
    const keep = vi.spyOn(first.scoreService, 'keep').mockImplementationOnce(() => new Promise(() => {}));
    void first.page.ask({ type: 'give-up' });
    await settle();
    const back = (await restart(first)).join('Ann', true);
    const { scoreId } = latest(back).end!;
    expect(keep.mock.calls.map(([[score]]) => score!.id)).toEqual([scoreId, scoreId]);
  });

  test('leaves a game that ends on time though nobody comes back', async () => {
    const first = await begin('13out');
    await restart(first);
    first.timers.pass(61 * MINUTE);
    await settle();
    expect(first.scores).toMatchObject([{ score: 1 }]);
  });
});

test('a move that two tabs send while it is being stored is played once', async () => {
  const { page, join } = await begin('peanuts');
  const first = send(page, 'turn');
  const second = join('Ann');
  await Promise.all([first, send(second, 'turn')]);
  expect(latest(second).moveCount).toBe(1);
});

test('a full disk refuses moves, and stops the clock', async () => {
  const { page, journals, timers } = await begin('peanuts');
  journals.sync = () => refuse('The disk is full.');
  expect(await send(page, 'turn')).toEqual(refusalFor('disk is full'));
  timers.pass(20 * MINUTE);
  await settle();
  journals.sync = () => DONE;
  unwrap(await send(page, 'turn'));
  expect(latest(page)).toMatchObject({ moveCount: 1, elapsedMs: 0 });
});

describe('the server refuses', () => {
  test.for([
    ['an illegal move', { type: 'move', number: 1, move: 'KS>F' }],
    ['a move out of turn', { type: 'move', number: 2, move: 'turn' }],
    ['a timeout of the page’s own', { type: 'move', number: 1, move: 'timeout' }],
    ['what is no move', { type: 'move', number: 1, move: { card: 'AS' } }],
    ['a result', { type: 'result', score: 52 }],
    ['an undo', { type: 'undo' }],
    ['junk', null],
  ] as const)('%s, and the game goes on', async ([, request]) => {
    const { page, scores } = await begin('peanuts');
    expect((await page.ask(request)).ok).toBe(false);
    expect([page.news.length, scores]).toEqual([2, []]);
    expect((await send(page, 'turn')).ok).toBe(true);
  });

  test('a score, a time or a deck that rides on a request', async () => {
    const { page, scores, timers } = await enter('13out');
    await page.ask({ type: 'start', day: '2027-03-14', isRanked: true, cards: DECK });
    timers.pass(MINUTE);
    await page.ask({ type: 'give-up', score: 52, durationMs: 1 });
    expect(scores).toMatchObject([{ score: 1, record: { setup: { cards: cardsOf(WINS['13out'].setup) } } }]);
  });

  test('a move that it has played already', async () => {
    const { page, join } = await begin('peanuts');
    const request = { type: 'move', number: 1, move: 'turn' };
    await page.ask(request);
    page.drop();
    const back = join('Ann', true);
    expect(await back.ask(request)).toEqual(refusalFor(/move 1.*next.*move 2/));
    expect(latest(back).moveCount).toBe(1);
  });

  test('to play on for ever', async () => {
    const { page } = await begin('13out');
    await playAll(page, Array<PatienceMove>(MOST_DAILY_MOVES).fill('turn'));
    expect([latest(page).end?.cause, await send(page, 'turn')]).toEqual(['moves', refusalFor('game is over')]);
  });
});

describe('the clock', () => {
  test('runs on while the player is away, and the game waits for them', async () => {
    const { page, join, timers } = await begin('peanuts');
    await send(page, 'turn');
    page.drop();
    timers.pass(9 * MINUTE);
    expect(latest(join('Ann'))).toEqual({ ...latest(page), elapsedMs: 9 * MINUTE });
  });

  test('ends Peanuts after ten minutes, with no points', async () => {
    const { page, timers, scores } = await begin('peanuts');
    await playAll(page, WINS.peanuts.moves.slice(0, -1));
    timers.pass(10 * MINUTE - 1);
    await settle();
    expect(latest(page).end).toBeNull();
    timers.pass(1);
    await settle();
    expect(latest(page)).toMatchObject({ view: { status: 'timeout', score: 0 }, end: { cause: 'clock' } });
    expect([scores, page.roster.phase]).toEqual([[], 'over']);
  });

  test('lets no move in after the time, however late its timer is', async () => {
    const { page, timers, scores } = await begin('peanuts');
    await playAll(page, WINS.peanuts.moves.slice(0, -1));
    timers.jump(10 * MINUTE);
    expect(await send(page, WINS.peanuts.moves.at(-1)!)).toEqual(refusalFor('game is over'));
    expect(scores).toEqual([]);
  });

  test('ends a forgotten 13 Out after an hour, with the time of its last point, and frees the room', async () => {
    const { page, timers, scores, isClosed } = await begin('13out');
    const { moves } = WINS['13out'];
    timers.pass(MINUTE);
    await playAll(page, moves.slice(0, moves.findIndex((move) => move.endsWith('>F')) + 1));
    page.drop();
    timers.pass(59 * MINUTE);
    await settle();
    expect(scores).toMatchObject([{ score: 2, durationMs: MINUTE }]);
    timers.pass(SEAT_KEPT_SECONDS * 1000);
    expect([isClosed(), timers.waiting]).toEqual([true, 0]);
  });

  test('frees the room of an offer that nobody looks at', async () => {
    const { page, timers, isClosed } = await enter('peanuts');
    page.drop();
    timers.pass(2 * SEAT_KEPT_SECONDS * 1000);
    expect(isClosed()).toBe(true);
  });
});

describe('at midnight', () => {
  const startsAt = '2027-03-14T23:59:00Z';

  test('a game goes on and counts for its own day, and the next is the new day’s ranked try', async () => {
    const { page, join, timers, scores, decks } = await begin('peanuts', { startsAt });
    page.drop();
    timers.pass(2 * MINUTE);
    const back = join('Ann');
    await playAll(back, WINS.peanuts.moves);
    expect(scores).toMatchObject([{ day: '2027-03-14', endedAt: '2027-03-15T00:01:00.000Z' }]);
    const next = join('Ann');
    await settle();
    await start(next);
    expect(latest(next)).toMatchObject({ day: '2027-03-15', isRanked: true });
    expect([...decks.keys()]).toEqual(['peanuts 2027-03-14', 'peanuts 2027-03-15']);
  });

  test.for(['before the start', 'during the shuffle'])('an old offer spends no try, if it comes %s', async (when) => {
    const { page, timers, tries } = await enter('peanuts', { startsAt });
    if (when === 'before the start') timers.pass(MINUTE);
    const starting = start(page);
    timers.pass(MINUTE);
    expect(await starting).toEqual(refusalFor('new day'));
    expect([latest(page), tries.size]).toMatchObject([{ type: 'offer', day: '2027-03-15' }, 0]);
  });
});

test('an offer that is left open gives its room back, and a game on the clock does not', async () => {
  const [offered, begun] = [await enter('13out'), await begin('13out')];
  for (const { timers } of [offered, begun]) timers.pass(30 * MINUTE - 1);
  expect([offered.isClosed(), begun.isClosed()]).toEqual([false, false]);
  for (const { timers } of [offered, begun]) timers.pass(1);
  expect([offered.isClosed(), begun.isClosed()]).toEqual([true, false]);
});

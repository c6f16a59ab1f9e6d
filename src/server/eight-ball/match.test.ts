import { setImmediate as settle } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { replay } from '../../core/rules/replay.ts';
import { DONE, ok, refuse, unwrap, type Result } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { addEngine } from '../../core/testing/second-engine.ts';
import { eightBall } from '../../games/eight-ball/game.ts';
import { isShot } from '../../games/eight-ball/moves.ts';
import { decide } from '../../games/eight-ball/opponent/opponent.ts';
import { RULE_NAMES } from '../../games/eight-ball/referee/rule-sets.ts';
import { shotAt } from '../../games/eight-ball/testing/shots.ts';
import { isTimeFoul } from '../../games/eight-ball/time-foul.ts';
import { AIM_EVERY_MS, DAYS_FOR_A_MOVE, type PoolNews, type PoolOptions } from '../../protocol/games/eight-ball.ts';
import { SEAT_KEPT_SECONDS } from '../../protocol/rooms/roster.ts';
import type { MemoryStore } from '../journal/testing/memory-store.ts';
import { SERVER_LIMITS } from '../limits/limits.ts';
import { testRoom, type TestPage } from '../rooms/testing/test-room.ts';
import { judgeMove, SETTLING_MS } from './judge.ts';
import { MOST_MOVES, MOST_PLACINGS, OPENING_MS, type PoolWorkers } from './match.ts';
import { MOST_REACTIONS } from './reactions.ts';
import { poolKind } from './room.ts';

type Page = TestPage<PoolNews>;

const BREAK = shotAt([0.31, 0], 8);
/** It hits nothing, so the turn passes. */
const MISS = shotAt([-0.7, 0.01], 0.01);
/** Player 0 is on the black, which lies over a corner pocket. Two yellows are left. */
const ON_THE_BLACK = {
  balls: { white: [0.5, 0.1], black: [0.72, 0.32], yellow1: [-0.5, 0.2], yellow2: [-0.5, -0.2] },
  colours: ['red', 'yellow'],
};
const POT_THE_BLACK = shotAt([0.72, 0.32], 1.2, [0, -0.3]);
const ratedOnly = (name: string, loser: string) => ({
  board: '8ball/no-points',
  score: 0,
  player: `web:${name}`,
  loser: { player: `web:${loser}`, name: loser },
});
/** Longer than any shot rolls. */
const ROLLING_MS = 20_000;
const PLAYED_ALREADY = refusalFor('played already');

type Table = Partial<PoolWorkers> & {
  options?: Partial<PoolOptions>;
  setup?: object;
  keep?: () => Promise<void>;
  journals?: MemoryStore;
  allowDays?: () => Result<void>;
};

function openRoom({ options, setup = { rack: 7 }, keep, journals, allowDays, ...workers }: Table = {}) {
  const kind = poolKind(
    {
      judge: async (question) => judgeMove(question),
      think: async ({ frame }) => decide(frame, 'easy', JSON.stringify(frame).length).moves,
      ...workers,
    },
    (rules) => unwrap(eightBall.parseSetup({ rules, ...setup })),
  );
  const room = testRoom(kind, { options, keep, journals, allowDays });
  /** Lets other threads answer between one step of time and the next. */
  async function pass(ms: number, step = 500) {
    for (let left = ms; left > 0; left -= step) {
      await settle();
      room.timers.pass(Math.min(step, left));
    }
    await settle();
  }
  return { ...room, pass };
}

/** Ada breaks, Bob is next, and Cy watches. */
function sitDown(table?: Table) {
  const room = openRoom(table);
  return { ...room, ada: room.join('Ada'), bob: room.join('Bob'), cy: room.join('Cy') };
}

/** Holds back whoever awaits `passed` until it is opened. */
function gate() {
  let open!: () => void;
  const passed = new Promise<void>((resolve) => (open = resolve));
  return { open, passed };
}

function slowJudge() {
  const { open, passed } = gate();
  const judge: PoolWorkers['judge'] = (question) => passed.then(() => judgeMove(question));
  return { judge, answer: () => (open(), settle()) };
}

const heard = <Type extends PoolNews['type']>(page: Page, type: Type) =>
  page.news.filter((news): news is Extract<PoolNews, { type: Type }> => news.type === type);

/** The latest frame, as this page knows it. */
function recordOn(page: Page) {
  const greeting = page.news.findLastIndex(({ type }) => type === 'frame');
  const { record } = heard(page, 'frame').at(-1)!;
  const since = page.news.slice(greeting).flatMap((news) => (news.type === 'move' ? [news.move] : []));
  return { ...record, moves: [...record.moves, ...since] };
}

const movesOn = (page: Page) => recordOn(page).moves;
const frameOn = (page: Page) => unwrap(replay(eightBall, recordOn(page))).state;
const endOn = (page: Page) => heard(page, 'end').at(-1)?.end;
const clockOn = (page: Page) => page.news.flatMap((news) => ('clock' in news ? [news.clock] : [])).at(-1);
const move = (page: Page, what: unknown, number = movesOn(page).length) =>
  page.ask({ type: 'move', number, move: what });

describe('moves', () => {
  test('the frame starts as the second player comes, and everyone hears the same move', async () => {
    const { ada, bob, cy } = sitDown({ options: { rules: 'pub' } });
    expect(frameOn(cy)).toMatchObject({ rules: 'pub', rack: 7 });
    expect(await move(ada, BREAK)).toEqual(DONE);
    for (const page of [ada, bob, cy]) expect(movesOn(page)).toEqual([BREAK]);
  });

  const first = (what: unknown, more?: object) => ({ type: 'move', number: 0, move: what, ...more });
  test.each([
    ['a shot that is too hard', 'ada', first({ ...BREAK, speed: 11 }), /"speed" must be/],
    ['a shot with no direction', 'ada', first(shotAt([-0.48, 0], 1)), /gives no direction/],
    ['moving the black', 'ada', first({ place: [0, 0], ball: 'black' }), /only in practice/],
    ['a colour that is not due', 'ada', first({ choose: 'red' }), /only after both are potted/],
    ['a move from the future', 'ada', first(BREAK, { number: 1 }), /out of order/],
    ['the other player’s move', 'bob', first(BREAK), /not your turn/],
    ['the other player’s aim', 'bob', { type: 'aim', pose: BREAK }, /not your turn/],
    ['a spectator’s move', 'cy', first(BREAK), /You are watching/],
    ['a spectator’s concession', 'cy', { type: 'concede' }, /You are watching/],
    ['a move that says what came of it', 'ada', first(BREAK, { winner: 0 }), /server works out/],
    ['a result', 'ada', { type: 'end', end: { how: 'played', winner: 0, points: 15 } }, /knows only/],
    ['junk', 'ada', [null], /knows only/],
  ] as const)('%s is refused, and the room plays on', async (_, who, request, why) => {
    const room = sitDown();
    expect(await room[who].ask(request)).toEqual({ ok: false, why: expect.stringMatching(why) });
    expect(await move(room.ada, BREAK)).toEqual(DONE);
    expect(room.cy.news.map(({ type }) => type)).toEqual(['frame', 'move']);
    expect(room.scores).toEqual([]);
  });

  test('a move that is sent again is played once, even by a player who has another shot', async () => {
    const { ada, bob, join, pass } = sitDown();
    await move(ada, MISS);
    await pass(ROLLING_MS);
    await move(bob, shotAt([0.31, 0], 1.5));
    expect(frameOn(bob).standing.turn).toBe(1);
    bob.drop();
    const back = join('Bob', true);
    expect(await move(back, shotAt([0.31, 0], 1.5), 1)).toEqual(PLAYED_ALREADY);
    expect(movesOn(back)).toHaveLength(2);
    await pass(ROLLING_MS);
    expect(await move(back, BREAK)).toEqual(DONE);
  });

  test('a second tab cannot play a move that is still being judged, and is told of it', async () => {
    const { judge, answer } = slowJudge();
    const { ada, join } = sitDown({ judge });
    void move(ada, BREAK);
    const secondTab = join('Ada');
    expect(await move(secondTab, MISS)).toEqual(PLAYED_ALREADY);
    await answer();
    expect(movesOn(secondTab)).toEqual([BREAK]);
  });

  test('a shot that comes while the balls roll is held until they stop, and a concession lets it go', async () => {
    const { ada, bob, cy, pass } = sitDown();
    const soft = shotAt([0.31, 0], 1.5);
    const { showingMs } = unwrap(judgeMove({ engine: 1, frame: frameOn(ada), attempt: soft }));
    await move(ada, soft);
    const striker = () => [ada, bob][frameOn(cy).standing.turn]!;
    const early = move(striker(), shotAt([0.31, 0], 3));
    await pass(showingMs - SETTLING_MS - 1);
    expect(movesOn(cy)).toHaveLength(1);
    await pass(1);
    expect([await early, movesOn(cy).length]).toEqual([DONE, 2]);
    const late = move(striker(), MISS);
    await ada.ask({ type: 'concede' });
    expect(await late).toEqual(refusalFor('frame is over'));
  });

  test('the white cannot be moved for ever', async () => {
    const { ada } = sitDown({ options: { rules: 'blackball' } });
    for (let count = 0; count < MOST_PLACINGS; count++) unwrap(await move(ada, { place: [-0.6, count / 100] }));
    expect(await move(ada, { place: [-0.6, 0] })).toMatchObject({ why: expect.stringContaining('20 times') });
    expect(await move(ada, BREAK)).toEqual(DONE);
  });

  test('a frame that never ends is called off', async () => {
    const { ada, bob, cy, scores, timers } = sitDown();
    for (let number = 0; number < MOST_MOVES; number++, timers.pass(1000))
      unwrap(await move(number % 2 === 0 ? ada : bob, { ...MISS, speed: 1e-4 }, number));
    expect(endOn(cy)).toEqual({ how: 'too-long', winner: null, points: null });
    expect(scores).toEqual([]);
  });

  test('the others see the striker aim, ten times a second at most, and a newcomer sees the last pose', async () => {
    const { ada, bob, cy, join, pass } = sitDown();
    const poses = [1, 2, 3].map((speed) => ({ ...BREAK, speed }));
    for (const pose of poses) await ada.ask({ type: 'aim', pose });
    await pass(AIM_EVERY_MS);
    const posesOn = (page: Page) => heard(page, 'aim').map(({ pose }) => pose);
    expect([ada, bob, cy].map(posesOn)).toEqual([[], [poses[0], poses[2]], [poses[0], poses[2]]]);
    expect(posesOn(join('Di'))).toEqual([poses[2]]);
    await move(ada, BREAK);
    expect(posesOn(join('Ed'))).toEqual([]);
  });
});

describe('the shot clock', () => {
  const options = { shotSeconds: 30 } as const;
  const FIRST_MS = OPENING_MS + 30_000;

  test.each(RULE_NAMES)('plays a foul as it runs out, by the %s rules', async (rules) => {
    const { ada, cy, pass } = sitDown({ options: { ...options, rules } });
    await pass(FIRST_MS - 1);
    expect(movesOn(cy)).toEqual([]);
    await pass(1);
    expect(movesOn(cy).filter(isShot).map(isTimeFoul)).toEqual([true]);
    expect(frameOn(cy)).toMatchObject({ standing: { turn: 1 }, lastShot: { foul: expect.any(String) } });
    expect(await move(ada, BREAK, 0)).toEqual(PLAYED_ALREADY);
  });

  test('makes the choice after a weak break for a player who lets it run out, who then has a whole shot', async () => {
    const { ada, bob, cy, pass } = sitDown({ options: { ...options, rules: 'international' } });
    await move(ada, { aim: [0.31, 0], speed: 1 });
    expect(await move(ada, { choose: 'return' })).toMatchObject({ ok: false });
    await pass(clockOn(cy)!.ms);
    expect([movesOn(cy).at(-1), clockOn(cy)!.ms]).toEqual([{ choose: 'break' }, 30_000]);
    await move(bob, { aim: [0.31, 0], speed: 1 });
    await move(ada, { choose: 'return' });
    expect(frameOn(cy).standing).toMatchObject({ status: 'playing', turn: 1, stroke: 'break' });
  });

  test('starts when the balls have stopped', async () => {
    const { ada, cy } = sitDown({ options });
    await move(ada, BREAK);
    expect(clockOn(cy)!.ms).toBeGreaterThan(34_000);
    expect(clockOn(cy)!.ms).toBeLessThan(42_000);
  });

  test('gives no time for moving the white', async () => {
    const { ada, cy, pass } = sitDown({ options: { ...options, rules: 'blackball' } });
    await pass(20_000);
    await move(ada, { place: [-0.6, 0] });
    expect(clockOn(cy)).toEqual({ ms: FIRST_MS - 20_000, isRunning: true });
  });

  test('stands still while the striker’s line is down', async () => {
    const { ada, cy, join, pass } = sitDown({ options });
    await pass(10_000);
    ada.drop();
    expect(clockOn(cy)).toEqual({ ms: FIRST_MS - 10_000, isRunning: false });
    await pass(50_000);
    expect(clockOn(join('Ada', true))).toEqual({ ms: FIRST_MS - 10_000, isRunning: true });
    expect(clockOn(cy)!.isRunning).toBe(true);
  });

  test.each([
    ['a shot that came in time stands', BREAK, [false]],
    ['a refused shot does not save its player', shotAt([-0.48, 0], 1), [true]],
  ])('runs out during a verdict: %s', async (_, shot, timeFouls) => {
    const { judge, answer } = slowJudge();
    const { ada, cy, pass } = sitDown({ options, judge });
    void move(ada, shot);
    await pass(FIRST_MS + 1000);
    await answer();
    expect(movesOn(cy).filter(isShot).map(isTimeFoul)).toEqual(timeFouls);
  });

  test('ends the frame at a player’s third time foul in a row, and a shot starts the count again', async () => {
    const { ada, bob, cy, pass, scores } = sitDown({ options });
    for (const adaPlays of [false, false, true, false, false]) {
      await (adaPlays ? pass(2000).then(() => move(ada, MISS)) : pass(clockOn(cy)!.ms));
      await pass(2000);
      expect(await move(bob, MISS)).toEqual(DONE);
    }
    await pass(clockOn(cy)!.ms);
    expect(endOn(cy)).toEqual({ how: 'timed-out', winner: 1, points: null });
    expect(scores).toMatchObject([ratedOnly('Bob', 'Ada')]);
  });

  test('can be done without', async () => {
    const { cy, pass } = sitDown({ options: { shotSeconds: 0 } });
    await pass(600_000, 60_000);
    expect([clockOn(cy), movesOn(cy)]).toEqual([null, []]);
  });
});

describe('the end', () => {
  test('the score is on the disk before anyone hears of the winning shot, and its record replays', async () => {
    const disk = gate();
    const { ada, bob, cy, join, pass, scores } = sitDown({ setup: ON_THE_BLACK, keep: () => disk.passed });
    await pass(5000);
    const answered = move(ada, POT_THE_BLACK);
    expect(await Promise.race([answered, pass(1000)])).toBeUndefined();
    const pages = [ada, bob, cy, join('Di')];
    for (const page of pages)
      expect([movesOn(page), endOn(page), page.roster.phase]).toEqual([[], undefined, 'playing']);

    disk.open();
    expect(await answered).toEqual(DONE);
    for (const page of pages) {
      expect([movesOn(page), endOn(page)]).toEqual([[POT_THE_BLACK], { how: 'played', winner: 0, points: 10 }]);
    }
    expect(scores).toMatchObject([
      { board: '8ball/1991', player: 'web:Ada', score: 10, durationMs: 5000, loser: { player: 'web:Bob' } },
    ]);
    expect(unwrap(replay(eightBall, scores[0]!.record)).state).toEqual(frameOn(cy));
    expect(heard(join('Ed'), 'frame')[0]!.end).toEqual(endOn(cy));
    expect(await move(bob, MISS)).toEqual(refusalFor('frame is over'));
  });

  test('a player who pots the black too soon gives the score to the other', async () => {
    const { ada, scores } = sitDown({ setup: { ...ON_THE_BLACK, colours: ['yellow', 'red'] } });
    await move(ada, POT_THE_BLACK);
    expect(scores).toMatchObject([{ name: 'Bob', score: 10 }]);
  });

  test('either player may concede, even during a verdict, which counts for the ratings alone', async () => {
    const { judge, answer } = slowJudge();
    const { ada, bob, cy, scores } = sitDown({ judge });
    const answered = move(ada, BREAK);
    expect(await bob.ask({ type: 'concede' })).toEqual(DONE);
    await answer();
    expect(await answered).toEqual(refusalFor('frame is over'));
    expect([movesOn(cy), scores]).toMatchObject([[], [ratedOnly('Ada', 'Bob')]]);
    expect(heard(cy, 'end')).toEqual([{ type: 'end', end: { how: 'conceded', winner: 0, points: null } }]);
  });

  test('a rematch needs both players, passes the break over, and keeps the count until an option changes', async () => {
    const { ada, bob, cy, scores } = sitDown({ setup: ON_THE_BLACK });
    const rematch = () => Promise.all([ada, bob].map((page) => page.askRoom({ type: 'rematch' })));
    await move(ada, POT_THE_BLACK);
    await ada.askRoom({ type: 'rematch' });
    expect(heard(cy, 'frame')).toHaveLength(1);
    await rematch();
    expect(heard(cy, 'frame').at(-1)).toMatchObject({ round: 2, breaker: 1, tally: [1, 0], end: null });
    expect(await move(ada, POT_THE_BLACK)).toEqual(refusalFor('not your turn'));
    await move(bob, POT_THE_BLACK);
    expect(scores.map(({ name, loser }) => `${name} beat ${loser?.name}`)).toEqual(['Ada beat Bob', 'Bob beat Ada']);

    await rematch();
    expect(heard(cy, 'frame').at(-1)).toMatchObject({ breaker: 0, tally: [1, 1] });
    await ada.ask({ type: 'concede' });
    await ada.askRoom({ type: 'options', options: { rules: 'pub' } });
    await rematch();
    expect(heard(cy, 'frame').at(-1)).toMatchObject({ options: { rules: 'pub' }, tally: [0, 0] });
  });

  test('names its players by their number in the record, whoever breaks', async () => {
    const { ada, bob, cy, scores, roomState } = sitDown({ setup: ON_THE_BLACK });
    await move(ada, POT_THE_BLACK);
    for (const page of [ada, bob]) await page.askRoom({ type: 'rematch' });
    expect(recordOn(cy).names).toEqual(['Bob', 'Ada']);
    expect(roomState.series).toMatchObject({
      tally: [1, 0],
      current: { seats: [1, 0], winners: undefined },
      last: { record: { moves: [POT_THE_BLACK] }, winners: [0] },
    });
    await move(bob, POT_THE_BLACK);
    expect(scores.map(({ record }) => record.names)).toEqual([
      ['Ada', 'Bob'],
      ['Bob', 'Ada'],
    ]);
    expect(roomState.series.tally).toEqual([1, 1]);
  });

  test('on a later engine is both played and recorded by it', async () => {
    addEngine(eightBall, (first) => ({
      ...first,
      play: (frame) => ok({ ...frame, standing: { ...frame.standing, status: 'finished', winner: 1 } }),
    }));
    const { ada, cy, scores } = sitDown();
    await move(ada, MISS);
    expect(endOn(cy)).toMatchObject({ how: 'played', winner: 1 });
    expect(scores).toMatchObject([{ name: 'Bob', record: { engine: eightBall.engines.length } }]);
    expect(frameOn(cy).standing.winner).toBe(1);
  });

  test('a judge that fails on a time foul is the room’s fault, and no stray rejection', async () => {
    const { pass } = sitDown({ judge: () => Promise.reject(new Error('No judge')) });
    await expect(pass(OPENING_MS + 61_000)).rejects.toThrow('No judge');
  });
});

describe('spots and stripes', () => {
  const options = { rules: 'wpa' } as const;

  test.each([
    ['foot-left', 0],
    ['head-left', 1],
  ])('a black that is called %s wins for player %d', async (call, winner) => {
    const { ada, cy } = sitDown({ options, setup: ON_THE_BLACK });
    expect(await move(ada, { ...POT_THE_BLACK, call })).toEqual(DONE);
    expect([movesOn(cy), endOn(cy)]).toMatchObject([[{ call }], { how: 'played', winner }]);
  });

  test('the choice after a weak break is the other player’s', async () => {
    const { ada, bob, cy } = sitDown({ options });
    await move(ada, shotAt([0.4, 0], 0.9));
    expect(await move(ada, { choose: 'break' })).toEqual(refusalFor('not your turn'));
    expect(await move(bob, { choose: 'return' })).toEqual(DONE);
    expect(frameOn(cy)).toMatchObject({ rack: 8, standing: { turn: 0, stroke: 'break' } });
  });
});

describe('the bot', () => {
  test('takes a seat that has been empty for a minute, and shows its aim before it shoots', async () => {
    const { ada, bob, join, pass } = sitDown();
    ada.drop();
    await pass(SEAT_KEPT_SECONDS * 1000 - 1);
    expect(bob.roster.seats[0]!.state).toBe('away');
    expect(movesOn(bob)).toEqual([]);
    await pass(3000, 100);
    expect(bob.news.slice(-4).map(({ type }) => type)).toEqual(['clock', 'aim', 'aim', 'move']);
    expect(await move(join('Ada', true), MISS)).toMatchObject({ why: expect.stringContaining('You are watching') });
  });

  test('plays on from a shot whose striker left during its verdict', async () => {
    const { judge, answer } = slowJudge();
    const { ada, cy, pass } = sitDown({ judge, setup: { ...ON_THE_BLACK, shots: 2 } });
    const atTheBlack = shotAt([0.72, 0.32], 0.5, [0, -0.3]);
    void move(ada, atTheBlack);
    await ada.askRoom({ type: 'leave' });
    await pass(5000);
    await answer();
    await pass(10_000);
    expect(movesOn(cy)).toEqual([atTheBlack, expect.objectContaining({ speed: expect.any(Number) })]);
  });

  test('does not cost the winner their points when the loser walks out', async () => {
    const { ada, bob, scores } = sitDown({ setup: ON_THE_BLACK });
    await bob.askRoom({ type: 'leave' });
    await settle();
    await move(ada, POT_THE_BLACK);
    expect(scores).toMatchObject([ratedOnly('Ada', 'Bob'), { name: 'Ada', score: 10 }]);
    expect(scores[1]!.loser).toBeUndefined();
  });

  test('rates a walk-out once, as soon as the other player is there, whoever wins on the table', async () => {
    const { ada, bob, join, scores } = sitDown();
    ada.drop();
    await bob.askRoom({ type: 'leave' });
    expect(scores).toEqual([]);
    join('Ada', true).drop();
    await join('Ada', true).ask({ type: 'concede' });
    expect(scores).toMatchObject([ratedOnly('Ada', 'Bob')]);
    expect(z.uuid().safeParse(scores[0]!.id).success).toBe(true);
  });

  test('gives no points in a frame that was begun against it', async () => {
    const { join, scores } = openRoom({ setup: ON_THE_BLACK });
    const ada = join('Ada');
    await ada.askRoom({ type: 'start' });
    await move(ada, POT_THE_BLACK);
    expect([endOn(ada), scores]).toEqual([{ how: 'played', winner: 0, points: null }, []]);
  });

  test.each(RULE_NAMES)(
    'finishes a whole frame against itself by the %s rules, and scores no points',
    async (rules) => {
      const { ada, bob, cy, pass, scores } = sitDown({ options: { rules } });
      for (const page of [ada, bob]) await page.askRoom({ type: 'leave' });
      while (cy.roster.phase === 'playing' && !cy.farewell) await pass(10_000, 2500);
      expect(endOn(cy)).toEqual({ how: 'played', winner: frameOn(cy).standing.winner, points: null });
      expect(movesOn(cy).filter(isShot).some(isTimeFoul)).toBe(false);
      expect(scores).toMatchObject([ratedOnly('Bob', 'Ada')]);
    },
  );

  test('waits while nobody is in the room', async () => {
    const { ada, bob, cy, join, pass } = sitDown();
    for (const page of [bob, cy]) page.drop();
    await ada.askRoom({ type: 'leave' });
    await pass(30_000);
    const back = join('Bob', true);
    expect(movesOn(back)).toEqual([]);
    await pass(3000, 100);
    expect(movesOn(back)).toHaveLength(1);
  });

  test('gives a foul away if its thread fails', async () => {
    const { ada, bob, pass } = sitDown({ think: async () => undefined });
    await ada.askRoom({ type: 'leave' });
    await pass(1000);
    expect(movesOn(bob).filter(isShot).map(isTimeFoul)).toEqual([true]);
  });
});

describe('with no shot clock', () => {
  const NO_CLOCK = { options: { shotSeconds: 0 } } as const;
  const DAY_MS = 86_400_000;
  const statesOn = (page: Page) => page.roster.seats.map(({ state }) => state);

  /** Everyone goes, the room is put away, and it is opened again after so many days. */
  async function comeBackAfter(days: number, room: ReturnType<typeof openRoom>, ...pages: Page[]) {
    for (const page of pages) page.drop();
    await room.pass(SERVER_LIMITS.unvisitedMs, 10_000);
    expect([room.isClosed(), room.timers.waiting]).toEqual([true, 0]);
    const later = Date.now() + days * DAY_MS;
    vi.spyOn(Date, 'now').mockReturnValue(later);
    onTestFinished(() => void vi.restoreAllMocks());
    const next = openRoom({ journals: room.journals });
    await next.roomState.ready;
    return next;
  }

  test('no bot takes the seat of a player who drops or leaves', async () => {
    const { ada, bob, cy, pass } = sitDown(NO_CLOCK);
    ada.drop();
    await bob.askRoom({ type: 'leave' });
    await pass(600_000, 60_000);
    expect([statesOn(cy), movesOn(cy)]).toEqual([['away', 'away'], []]);
  });

  test('two players who never meet open a room, play, end and begin again', async () => {
    let room = openRoom(NO_CLOCK);
    let page = room.join('Ada');
    const visit = async (name: string) => {
      room = await comeBackAfter(DAYS_FOR_A_MOVE - 1, room, page);
      page = room.join(name);
      await room.pass(ROLLING_MS, 5000);
    };
    await visit('Bob');
    expect([page.roster.phase, statesOn(page)]).toEqual(['playing', ['away', 'here']]);
    for (const name of ['Ada', 'Bob']) {
      await visit(name);
      expect(await move(page, MISS)).toEqual(DONE);
    }
    await page.ask({ type: 'concede' });
    await page.askRoom({ type: 'rematch' });
    expect(room.scores).toMatchObject([ratedOnly('Ada', 'Bob')]);
    await visit('Ada');
    expect(heard(page, 'frame')).toMatchObject([{ record: { moves: [MISS, MISS] }, end: { how: 'conceded' } }]);
    await page.askRoom({ type: 'rematch' });
    expect(heard(page, 'frame').at(-1)).toMatchObject({ round: 2, tally: [1, 0] });
    expect(room.scores).toEqual([]);
  });

  test('visits buy no time, and the striker loses when the days are up', async () => {
    const first = sitDown(NO_CLOCK);
    await move(first.ada, MISS);
    const second = await comeBackAfter(DAYS_FOR_A_MOVE - 1, first, first.ada, first.bob, first.cy);
    const third = await comeBackAfter(1, second, second.join('Bob'));
    const ada = third.join('Ada');
    await third.pass(2000);
    expect(endOn(ada)).toEqual({ how: 'timed-out', winner: 0, points: null });
    expect(third.scores).toMatchObject([ratedOnly('Ada', 'Bob')]);
  });

  test('an idle page is sent away, and the frame is kept', async () => {
    const first = sitDown(NO_CLOCK);
    await move(first.ada, MISS);
    await first.pass(SERVER_LIMITS.idleMs + 60_000, 60_000);
    expect(first.ada.farewell).toEqual({ why: expect.stringContaining('kept'), canRetry: true });
    expect(movesOn((await comeBackAfter(1, first)).join('Bob'))).toEqual([MISS]);
  });

  test('a host may be refused it, and one who sets a clock again stops the wait for the other', async () => {
    const refused = openRoom({ allowDays: () => refuse('Too many.') }).join('Ada');
    expect(await refused.askRoom({ type: 'options', ...NO_CLOCK })).toEqual(refusalFor('Too many'));

    const { ada, bob, pass } = sitDown(NO_CLOCK);
    await ada.ask({ type: 'concede' });
    bob.drop();
    await pass(600_000, 60_000);
    await ada.askRoom({ type: 'options', options: { shotSeconds: 30 } });
    await pass(SEAT_KEPT_SECONDS * 1000, 60_000);
    expect(statesOn(ada)).toEqual(['here', 'open']);
  });

  test('reactions reach everyone, wait for a player who is away, and are rationed', async () => {
    const first = sitDown(NO_CLOCK);
    const react = (page: Page, reaction = 'oops') => page.ask({ type: 'react', reaction });
    first.bob.drop();
    await move(first.ada, MISS);
    expect(await react(first.ada, 'you stink')).toEqual(refusalFor('reaction'));
    expect(await react(first.cy)).toEqual(refusalFor('watching'));
    for (let count = 0; count < MOST_REACTIONS.running; count++) expect(await react(first.ada)).toEqual(DONE);
    expect(await react(first.ada)).toEqual(refusalFor('after the next shot'));
    const sent = Array(MOST_REACTIONS.running).fill({ reaction: 'oops', player: 0, afterMoves: 1 });
    expect(heard(first.cy, 'reaction').map((news) => news.sent)).toEqual(sent);
    const bob = (await comeBackAfter(1, first, first.ada, first.cy)).join('Bob');
    expect(heard(bob, 'frame')).toMatchObject([{ reactions: sent, record: { moves: [MISS] } }]);
  });
});

describe('a server that is killed', () => {
  async function restart({ journals }: { journals: MemoryStore }, table?: Table) {
    journals.kill();
    const room = openRoom({ ...table, setup: { rack: 99 }, journals });
    await room.roomState.ready;
    return room;
  }

  test('leaves the moves, seats, options and tally, and a whole shot clock', async () => {
    const first = sitDown({ options: { rules: 'pub', shotSeconds: 30 } });
    await first.ada.ask({ type: 'concede' });
    for (const page of [first.ada, first.bob]) await page.askRoom({ type: 'rematch' });
    await move(first.bob, MISS);
    await first.pass(29_000);
    const { join } = await restart(first);
    const [cy, bob, ada] = [join('Cy', true), join('Bob', true), join('Ada', true)];
    expect(recordOn(cy)).toEqual(recordOn(first.cy));
    expect(heard(bob, 'frame')).toMatchObject([
      { round: 2, tally: [0, 1], options: { rules: 'pub', shotSeconds: 30 } },
    ]);
    expect(ada.roster).toEqual(first.ada.roster);
    expect(clockOn(ada)!.ms).toBeGreaterThanOrEqual(30_000);
    expect([await move(bob, MISS, 0), await move(ada, MISS)]).toEqual([PLAYED_ALREADY, DONE]);
  });

  test('has told nobody of a move that it had not stored', async () => {
    const first = sitDown();
    await settle();
    first.journals.sync = () => new Promise(() => {});
    void move(first.ada, BREAK);
    await settle();
    expect(movesOn(first.bob)).toEqual([]);
  });

  test('as a frame ends gives its score one id, and then keeps the result', async () => {
    const first = sitDown({ setup: ON_THE_BLACK, keep: () => (first.journals.kill(), Promise.resolve()) });
    await move(first.ada, POT_THE_BLACK);
    expect([endOn(first.ada), await first.journals.urgent()]).toEqual([undefined, ['BCDF']]);
    const second = await restart(first);
    expect(second.scores).toEqual([{ ...first.scores[0], endedAt: expect.any(String) }]);
    await settle();
    const third = await restart(second);
    const [greeting] = heard(third.join('Bob', true), 'frame');
    expect(greeting).toMatchObject({
      record: { moves: [POT_THE_BLACK] },
      end: { winner: 0, points: first.scores[0]!.score },
    });
    expect([third.scores, third.roomState.series.tally]).toEqual([[], [1, 0]]);
  });

  test('loses nothing to a full disk, which refuses moves and stops the clock from winning the frame', async () => {
    const first = sitDown({ options: { shotSeconds: 30 } });
    first.journals.sync = () => refuse('The disk is full.');
    for (const request of [{ type: 'move', number: 0, move: BREAK }, { type: 'concede' }])
      expect(await first.ada.ask(request)).toEqual(refusalFor('disk is full'));
    await first.pass(200_000, 5000);
    first.journals.sync = () => DONE;
    expect(await move(first.ada, MISS)).toEqual(DONE);
    expect(movesOn((await restart(first)).join('Bob', true))).toEqual([MISS]);
  });
});

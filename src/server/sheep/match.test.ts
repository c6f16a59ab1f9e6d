import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, onTestFinished, test } from 'vitest';
import { replay } from '../../core/rules/replay.ts';
import { DONE, unwrap } from '../../core/result.ts';
import { tickMoves } from '../../core/rules/ticks.ts';
import { FakeTimers } from '../../core/testing/fake-timers.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { addEngine } from '../../core/testing/second-engine.ts';
import { sheep } from '../../games/sheep/game.ts';
import { field, FULL_AHEAD, levelText } from '../../games/sheep/testing/worlds.ts';
import { SEAT_KEPT_SECONDS } from '../../protocol/rooms/roster.ts';
import { COUNTDOWN_SECONDS, decodeUpdate, type SheepNews } from '../../protocol/games/sheep/messages.ts';
import { LARGEST_SHARED, OVERTIME_SECONDS } from '../../protocol/games/sheep/options.ts';
import { unpackRecord } from '../../protocol/games/sheep/record.ts';
import { testRoom, type TestPage } from '../rooms/testing/test-room.ts';
import { MOST_UNSAVED_TICKS } from './match.ts';
import { sheepRoom } from './room.ts';
import { seededRoom, TEST_SEED } from './testing/seeded-room.ts';

type Page = TestPage<SheepNews>;

const QUICK = { sheepTime: 5, sheepNumber: 1 };

const updatesOf = ({ news }: Page) => news.filter((each) => each instanceof Uint8Array).map(decodeUpdate);
const latest = (page: Page) => updatesOf(page).at(-1)!;
const steer = (page: Page, ...moves: object[]) =>
  page.ask({ type: 'steer', moves: moves.map((move) => ({ tick: 0, player: 0, ...FULL_AHEAD, ...move })) });

function newsOf<Type extends string>({ news }: Page, type: Type) {
  return news.find((each): each is Extract<SheepNews, { type: Type }> => 'type' in each && each.type === type);
}

/** Ann and Bob against two hard bots, at the end of the countdown. */
async function begun(settings: Parameters<typeof seededRoom>[0] = {}) {
  const room = seededRoom(settings);
  const [ann, bob] = [room.join('Ann'), room.join('Bob')];
  await ann.askRoom({ type: 'bots', level: 'hard' });
  await ann.askRoom({ type: 'start' });
  await room.play(COUNTDOWN_SECONDS);
  const playToTheEnd = () => room.play(600, () => ann.roster.phase === 'over');
  return { ...room, ann, bob, playToTheEnd };
}

test('a move is played at the tick that it names, and every page gets the same updates', async () => {
  const { ann, bob, play } = await begun();
  expect(await steer(ann, { tick: 30 })).toEqual(DONE);
  await play(1);
  const thrustAt = (at: number) => updatesOf(bob).find(({ tick }) => tick === at)!.seats[0]!.controls.thrust;
  expect([thrustAt(30), thrustAt(33)]).toEqual([0, 1]);
  expect(updatesOf(ann)).toEqual(updatesOf(bob));
});

test('a move that comes late is played at once, and one that comes again is not played twice', async () => {
  const { ann, play } = await begun();
  await play(1);
  await steer(ann, { tick: 10 }, { tick: 20, thrust: -1 });
  await steer(ann, { tick: 10 });
  await play(0.1);
  expect(latest(ann).seats[0]).toMatchObject({ controls: { thrust: -1 }, playedUntil: 21 });
});

test("another player's craft, a bot's and a spectator's steering are refused, and the room plays on", async () => {
  const { ann, bob, join, play } = await begun();
  expect(await steer(bob, { player: 0 })).toEqual(refusalFor('not yours'));
  expect(await steer(bob, { player: 1 }, { player: 2 })).toEqual(refusalFor('not yours'));
  expect(await steer(join('Cy'), { player: 0 })).toEqual(refusalFor('spectator'));
  await play(1);
  expect(latest(ann).tick).toBeGreaterThan(50);
  expect(latest(ann).seats.map(({ craft }) => craft.thrust)).toMatchObject([
    0,
    0,
    expect.anything(),
    expect.anything(),
  ]);
});

test.each([
  [{ type: 'end', scores: [9000, 0, 0, 0], shepherd: 0 }, /not a message that Sheep knows/],
  [null, /not a message that Sheep knows/],
  [{ type: 'ping', sent: 'now' }, /"sent" must be a number/],
  [{ type: 'steer', moves: 'left' }, /"moves" must be a list/],
  [{ type: 'steer', moves: Array(33).fill({}) }, /at most 32 moves/],
  [{ type: 'steer', moves: [{ tick: 0, player: 0, steer: 0, thrust: 9 }] }, /"thrust"/],
  [{ type: 'steer', moves: [{ tick: -1, player: 0, ...FULL_AHEAD }] }, /"tick"/],
  [{ type: 'steer', moves: [{ tick: 999, player: 0, ...FULL_AHEAD }] }, /too far ahead/],
  [{ type: 'steer', moves: [0, 1].map((tick) => ({ tick, player: 0, ...FULL_AHEAD })) }, /at most once in 4 ticks/],
])('a false result or junk changes nothing: %j', async (request, why) => {
  const [troubled, quiet] = [await begun(), await begun()];
  expect(await troubled.ann.ask(request)).toMatchObject({ ok: false, why: expect.stringMatching(why) });
  for (const room of [troubled, quiet]) await room.play(0.5);
  expect(troubled.bob.news.slice(1)).toEqual(quiet.bob.news.slice(1));
});

test('no message holds the seed until the game is over, and then the record replays to the same end', async () => {
  const { ann, join, playToTheEnd } = await begun({ options: QUICK });
  const spectator = join('Cy');
  await steer(ann, { tick: 4, steer: 0.3 }, { tick: 40, steer: -1, thrust: -0.5 });
  expect(await ann.ask({ type: 'record' })).toMatchObject({ ok: false, why: expect.stringMatching(/seed/) });
  await playToTheEnd();

  const seed = Buffer.from(Uint32Array.of(TEST_SEED).buffer);
  const traces = ['seed', 'random', String(TEST_SEED), seed, Buffer.from(seed.toReversed())];
  const heard = [...ann.news, ann.roster, ...spectator.news].map((news) =>
    Buffer.from(news instanceof Uint8Array ? news : JSON.stringify(news)),
  );
  expect(traces.filter((trace) => Buffer.concat(heard).includes(trace))).toEqual([]);

  await spectator.ask({ type: 'record' });
  const { world } = unwrap(replay(sheep, unpackRecord(newsOf(spectator, 'record')!.record))).state;
  expect(newsOf(ann, 'end')).toMatchObject({ scores: world.scores, shepherd: world.shepherd });
  expect(await spectator.ask({ type: 'record' })).toMatchObject({ ok: false });
});

test('a ranked game gives each person one score with its record, which is safe before anyone hears of the end', async () => {
  const disk = { isBusy: false, sync() {} };
  const keep = () => new Promise<void>((sync) => Object.assign(disk, { isBusy: true, sync }));
  const { join, play, scores } = seededRoom({ keep });
  const ann = join('Ann');
  await ann.askRoom({ type: 'bots', level: 'hard' });
  await ann.askRoom({ type: 'start' });
  await play(600, () => disk.isBusy);
  const latecomer = join('Cy');
  await play(1);
  expect([newsOf(ann, 'end'), latecomer.news]).toEqual([undefined, []]);

  disk.sync();
  await play(0.1);
  const end = newsOf(ann, 'end')!;
  expect(end).toMatchObject({ names: ['Ann', 'Bot 2', 'Bot 3', 'Bot 4'], ranking: { seats: [0] } });
  expect(newsOf(latecomer, 'end')).toEqual(end);
  const record = { names: end.names, seat: 0 };
  expect(scores).toMatchObject([{ board: 'sheep/Paddock', player: 'web:Ann', score: end.scores[0], record }]);
  expect(unwrap(replay(sheep, scores[0]!.record)).state.world.scores).toEqual(end.scores);
});

test('other options make a game unranked, and a rematch is a new game', async () => {
  const { ann, bob, scores, play, playToTheEnd } = await begun({ options: QUICK });
  await playToTheEnd();
  expect([scores, newsOf(bob, 'end')!.ranking]).toEqual([[], { why: expect.stringMatching(/Sheep Time of 180/) }]);
  for (const page of [ann, bob]) await page.askRoom({ type: 'rematch' });
  await play(COUNTDOWN_SECONDS + 0.5);
  expect(bob.news).toContainEqual(expect.objectContaining({ type: 'game', round: 2 }));
  expect(latest(bob).tick).toBe(30);
});

test('a game in which nobody flies is stopped', async () => {
  const { join, play } = seededRoom({ options: QUICK });
  const ann = join('Ann');
  await ann.askRoom({ type: 'sit', seats: 4 });
  await ann.askRoom({ type: 'start' });
  await play(COUNTDOWN_SECONDS + QUICK.sheepTime + OVERTIME_SECONDS + 1);
  expect(newsOf(ann, 'end')).toMatchObject({ shepherd: null, scores: [0, 0, 0, 0] });
});

test('a silent page stalls nobody, and its craft coasts', async () => {
  const { ann, bob, play } = await begun();
  await steer(ann, { steer: 1, thrust: 0 });
  await play(1);
  expect(latest(bob).seats[0]!.controls.steer).toBe(1);
  await play(1);
  expect([latest(bob).tick, latest(bob).seats[0]!.controls.steer]).toEqual([120, 0]);
});

test('a seat waits for its player, and then a bot flies it', async () => {
  const { ann, bob, join, play } = await begun({ options: { level: 'Maze' } });
  const hasFlown = () => updatesOf(ann).some(({ seats }) => seats[1]!.controls.thrust !== 0);
  bob.drop();
  await play(1);
  const back = join('Bob', true);
  expect([latest(back).tick, latest(back).changes.length]).toEqual([60, updatesOf(ann)[0]!.changes.length]);
  back.drop();
  await play(SEAT_KEPT_SECONDS - 1);
  expect(hasFlown()).toBe(false);
  await play(3);
  expect(hasFlown()).toBe(true);
});

test('a player gets less than 10 kB in any second, on a level with as many pops as there can be', async () => {
  /** The headers of TCP with timestamps, IPv6, TLS, WebSocket and Colyseus. */
  const overhead = 32 + 40 + 22 + 4 + 4;
  const text = levelText(['2222', '2112', '2112', '2222'], 100);
  const { ann, play } = await begun({ options: { level: 'Hutch', text } });
  const perSecond = [];
  for (let second = 0; second < 5; second++) {
    ann.news.length = 0;
    for (let ping = 0; ping < 4; ping++) await ann.ask({ type: 'ping', sent: 1234567.890123 });
    await play(1);
    const sizes = ann.news.map((news) => (news instanceof Uint8Array ? news : JSON.stringify(news)).length);
    perSecond.push(sizes.reduce((sum, size) => sum + size + overhead, 0));
  }
  expect(updatesOf(ann).flatMap(({ changes }) => changes).length).toBeGreaterThan(300);
  expect(Math.max(...perSecond)).toBeLessThan(10_000);
  expect(LARGEST_SHARED.kibibytes * 1024).toBeLessThan(COUNTDOWN_SECONDS * 10_000);
});

test.each([
  [{ level: 'Moon' }, /No built-in level.*"Moon"/],
  [{ sheepTime: 601 }, /Sheep Time.*5 to 600/],
  [{ level: 'Torn', text: '2 1 1\n13\n' }, /"Torn", line 2/],
  [{ text: levelText(field(65)) }, /4096.*4225/],
  [{ text: levelText(field(257, 2)) }, /at most 256 squares a side/],
  [{ text: levelText(field(150)) }, /at most 20 KiB/],
])('the host is told why options are refused: case %#', async (options, why) => {
  const answer = await seededRoom().join('Ann').askRoom({ type: 'options', options });
  expect(answer).toMatchObject({ ok: false, why: expect.stringMatching(why) });
});

test('each tick tells its lateness, and a late one is made up for', async () => {
  const lateness: number[] = [];
  const note = (ms: unknown) => lateness.push(ms as number);
  subscribe('coverdisk:tick-lateness', note);
  onTestFinished(() => void unsubscribe('coverdisk:tick-lateness', note));
  const { ann, timers, play } = await begun();
  await play(1);
  expect([lateness.length, Math.max(...lateness) < 1]).toEqual([60, true]);
  timers.jump(100);
  await play(0.9);
  expect([latest(ann).tick, Math.round(Math.max(...lateness))]).toEqual([120, 83]);
});

test('fifty rooms that begin together do not send their updates together', async () => {
  const timers = new FakeTimers();
  const sentAt: number[] = [];
  for (let count = 0; count < 50; count++) {
    const page = testRoom(sheepRoom, { timers }).join('Ann');
    await page.askRoom({ type: 'start' });
    page.tell = () => void sentAt.push(Math.floor(timers.now()));
  }
  timers.pass(COUNTDOWN_SECONDS * 1000 + 200);
  const crowds = sentAt.map((ms) => sentAt.filter((other) => other === ms).length);
  expect([sentAt.length >= 150, Math.max(...crowds) <= 3]).toEqual([true, true]);
});

/** Player 1 pops the sheep on the first tick. */
const addQuickEngine = () =>
  addEngine(sheep, (first) => ({
    ...first,
    ...tickMoves({
      ...first.ticks,
      step(world) {
        Object.assign(world, { tick: world.tick + 1, shepherd: 1, scores: [0, 77, 0, 0] });
        return [];
      },
    }),
  }));

test('a second engine is played, recorded, and named to the pages', async () => {
  addQuickEngine();
  const { ann, scores, playToTheEnd } = await begun();
  await playToTheEnd();
  expect(newsOf(ann, 'game')).toMatchObject({ engine: 2 });
  await ann.ask({ type: 'record' });
  for (const record of [scores[1]!.record, unpackRecord(newsOf(ann, 'record')!.record)]) {
    expect(record).toMatchObject({ engine: 2, names: ['Ann', 'Bob', 'Bot 3', 'Bot 4'] });
    expect(unwrap(replay(sheep, record)).state.world.scores).toEqual([0, 77, 0, 0]);
  }
});

test("a player's wins outlast a reload, another level and a newcomer, who has none", async () => {
  addQuickEngine();
  const { ann, join, play, playToTheEnd } = await begun();
  await playToTheEnd();
  const bob = join('Bob', true);
  expect(newsOf(bob, 'end')!.wins).toEqual([0, 1, 0, 0]);
  const cy = join('Cy');
  await ann.askRoom({ type: 'options', options: { level: 'Maze' } });
  await ann.askRoom({ type: 'start' });
  await play(COUNTDOWN_SECONDS + 1);
  expect(newsOf(cy, 'game')).toBeDefined();
  expect(cy.news.at(-1)).toMatchObject({ names: ['Ann', 'Bob', 'Cy', 'Bot 4'], wins: [0, 2, 0, 0] });
});

test.for([
  [{ Ann: 4 }, 'hard', []],
  [{ Ann: 3 }, 'hard', []],
  [{ Ann: 1 }, 'medium', []],
  [{ Ann: 1 }, 'hard', ['Ann']],
  [{ Ann: 1, Bob: 1, Cy: 2 }, 'easy', ['Ann', 'Bob']],
] as const)('only rivals from other pages and hard bots make a game ranked: %j, %s', async ([pages, level, ranked]) => {
  addQuickEngine();
  const { join, play, scores } = seededRoom();
  const [host] = await Promise.all(
    Object.entries(pages).map(async ([name, seats]) => {
      const page = join(name);
      await page.askRoom({ type: 'sit', seats });
      return page;
    }),
  );
  await host!.askRoom({ type: 'bots', level });
  await host!.askRoom({ type: 'start' });
  await play(COUNTDOWN_SECONDS + 1);
  expect([host!.roster.phase, scores.map(({ name }) => name)]).toEqual(['over', ranked]);
});

test('after a kill a game waits for a page, is counted in, and goes on from just before to one whole record', async () => {
  const first = await begun({ options: QUICK });
  await steer(first.ann, { tick: 4, steer: 0.5 });
  await first.play(3.5);
  first.journals.kill();
  const { join, play } = seededRoom({ journals: first.journals, seed: 1 });
  await play(30);
  const ann = join('Ann', true);
  const { countIn, clock } = newsOf(ann, 'game')!;
  const before = updatesOf(first.ann).find(({ tick }) => tick === countIn.tick)!;
  expect(latest(first.ann).tick - countIn.tick).toBeLessThanOrEqual(MOST_UNSAVED_TICKS);
  expect([countIn.tick > 0, countIn.tick - clock >= COUNTDOWN_SECONDS * 60]).toEqual([true, true]);
  expect(latest(ann).seats.map(({ craft }) => craft)).toEqual(before.seats.map(({ craft }) => craft));
  await play(COUNTDOWN_SECONDS);
  expect(updatesOf(ann)).toHaveLength(1);

  await play(600, () => ann.roster.phase === 'over');
  await ann.ask({ type: 'record' });
  const { world } = unwrap(replay(sheep, unpackRecord(newsOf(ann, 'record')!.record))).state;
  expect(newsOf(ann, 'end')).toMatchObject({ scores: world.scores, shepherd: world.shepherd });
  first.journals.kill();
  const third = seededRoom({ journals: first.journals });
  await third.play(0.1);
  expect(newsOf(third.join('Ann', true), 'end')).toEqual(newsOf(ann, 'end'));
});

test('a game never gets more than five seconds ahead of a disk that hangs', async () => {
  const { ann, play, journals } = await begun();
  let resolve!: () => void;
  const promise = new Promise<void>((done) => (resolve = done)).then(() => DONE);
  journals.sync = () => promise;
  await play(20);
  expect(latest(ann).tick).toBe(MOST_UNSAVED_TICKS);
  resolve();
  await play(COUNTDOWN_SECONDS + 1);
  expect(latest(ann).tick).toBeGreaterThan(MOST_UNSAVED_TICKS);
});

import { expect, test, vi } from 'vitest';
import { addEngine } from '../../../core/testing/second-engine.ts';
import { IDLE } from '../../../games/sheep/craft.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { distanceBetween } from '../../../games/sheep/spawn-area.ts';
import { field, FULL_AHEAD, levelText } from '../../../games/sheep/testing/worlds.ts';
import { COUNTDOWN_SECONDS } from '../../../protocol/games/sheep/messages.ts';
import { SERVER_LIMITS } from '../../../server/limits/limits.ts';
import { seededRoom } from '../../../server/sheep/testing/seeded-room.ts';
import { FAR, RemotePage, percentile } from './testing/remote-page.ts';

const TURNING = { steer: 1, thrust: 0 };
const WIDE = { level: 'Wide', text: levelText(field(60)) };

/** Ann, 150 ms from the server, a second into a game. Bots have the seats that she leaves. */
async function begun(options: object = {}, { seats = 1, distance = FAR } = {}) {
  const room = seededRoom({ options });
  const ann = new RemotePage(room, 'Ann', distance);
  await ann.end.askRoom({ type: 'sit', seats });
  await ann.end.askRoom({ type: 'start' });
  await room.play(COUNTDOWN_SECONDS + 1);
  const serverSeat = () => [...ann.updates.values()].at(-1)!.seats[0]!;
  return { ...room, ann, session: ann.game.session, serverSeat };
}

test('the own craft answers in the very next picture, long before the server can know', async () => {
  const { ann, session, timers, serverSeat, play } = await begun(WIDE);
  session.send(0, { steer: 1, thrust: 1 });
  timers.pass(17);
  expect(ann.view.crafts[0]).toMatchObject({ thrust: 1, turn: expect.toSatisfy((turn: number) => turn > 0) });
  timers.pass(100);
  expect(serverSeat().controls).toEqual(IDLE);
  await play(1);
  expect(serverSeat().controls).toEqual({ steer: 1, thrust: 1 });
  expect(ann.errorsOf(0).at(-1)).toBeLessThan(0.005);
});

test.for([30, 60, 144])('at %i Hz the own craft is seldom corrected, and the rivals glide', async (hertz) => {
  const { ann, play } = await begun({}, { distance: { ...FAR, hertz } });
  ann.pilot = 'hard';
  await play(20);
  const pops = [...ann.updates.values()].flatMap(({ changes }) => changes.filter(({ poppedBy }) => poppedBy === 0));
  expect([ann.refusals, pops.length > 3]).toEqual([[], true]);
  // In squares. A craft is 0.8 across.
  expect(percentile(ann.errorsOf(0), 0.9)).toBeLessThan(0.01);
  expect(percentile(ann.jumpsOf(0), 0.99)).toBeLessThan(0.03);
  for (const rival of [1, 2, 3]) {
    expect(percentile(ann.errorsOf(rival), 0.9)).toBeLessThan(0.25);
    expect(percentile(ann.jumpsOf(rival), 0.99)).toBeLessThan(0.06);
  }
});

test('a page shows no pop and no point that the server has not told it of', async () => {
  const pen = { level: 'Pen', text: levelText(['222222', ...Array(4).fill('211112'), '222222'], 60) };
  const { ann, session, play } = await begun(pen, { seats: 4 });
  const { bubbles, scores, crafts } = ann.view;
  ann.stall(2000);
  await play(0.2);
  const before = ann.view;
  session.send(0, FULL_AHEAD);
  await play(0.7);
  expect(distanceBetween(ann.view.crafts[0]!, crafts[0]!)).toBeGreaterThan(0.5);
  expect([ann.view.bubbles, ann.view.scores]).toEqual([before.bubbles, before.scores]);
  await play(3);
  expect([ann.view.scores[0]! > scores[0]!, ann.view.bubbles.length]).toEqual([true, bubbles.length]);
});

test("players and a late spectator end with the server's scores, and each has seen every point", async () => {
  const { ann, play, ...room } = await begun({ level: 'Sumo', sheepTime: 10, sheepNumber: 2 });
  ann.pilot = 'hard';
  const spectator = new RemotePage({ ...room, play }, 'Cy');
  await play(300, () => ann.end.roster.phase === 'over');
  await play(1);
  const { scores } = ann.game.end.value!;
  expect([ann, spectator].map(({ game }) => game.session.snapshot().outcome?.scores)).toEqual([scores, scores]);
  const seen = scores.map((_, seat) =>
    ann.events.reduce((sum, event) => sum + ('points' in event && event.player === seat ? event.points : 0), 0),
  );
  expect([seen, spectator.sent.filter(({ type }) => type !== 'ping')]).toEqual([scores, []]);
});

test('a key that is held through a dropped line still steers after it', async () => {
  const { ann, session, play, serverSeat } = await begun(WIDE);
  session.send(0, TURNING);
  await play(0.5);
  ann.end.drop();
  await play(2);
  expect(session.isStalled.value).toBe(true);
  ann.connect();
  await play(1.5);
  expect([ann.game.session === session, session.isStalled.value]).toEqual([true, false]);
  expect([serverSeat().controls, ann.refusals]).toEqual([TURNING, []]);
});

test('after a stall of the line, the page is true again within two seconds', async () => {
  const { ann, play } = await begun();
  ann.pilot = 'hard';
  ann.stall(1500);
  await play(1.5 + 2);
  ann.updates.clear();
  await play(2);
  expect([percentile(ann.errorsOf(0), 0.9) < 0.01, ann.refusals]).toEqual([true, []]);
});

test('a hidden page lets go of its craft, and comes back to the present with no flood of old events', async () => {
  const { ann, session, play, serverSeat } = await begun();
  session.send(0, TURNING);
  await play(0.5);
  session.pause();
  ann.isHidden = true;
  await play(0.4);
  expect(serverSeat().controls).toEqual(IDLE);
  await play(10);
  ann.events.length = 0;
  ann.isHidden = false;
  await play(0.1);
  const serverState = [...ann.updates.keys()].at(-1)!;
  expect(ann.view.tick - serverState).toBeOneOf(Array.from({ length: 20 }, (_, lead) => lead));
  expect(ann.events.filter(({ tick }) => tick < serverState - 60)).toEqual([]);
});

test('four people at one page keep well within the limits of a socket', async () => {
  const { ann, session, play } = await begun({}, { seats: 4, distance: { ...FAR, hertz: 144 } });
  session.subscribe(({ view: { tick } }) => session.send(tick % 4, { steer: (tick % 33) / 16 - 1, thrust: 0 }));
  ann.sent.length = 0;
  await play(4);
  expect(ann.refusals).toEqual([]);
  expect(ann.sent.length / 4).toBeLessThan(SERVER_LIMITS.messagesPerSecond * 0.75);
  expect(JSON.stringify(ann.sent).length / 4).toBeLessThan(SERVER_LIMITS.bytesPerSecond / 2);
});

test('a page predicts with the engine that the server names', async () => {
  const predict = vi.fn(sheep.engines[0]!.predict);
  addEngine(sheep, (first) => ({ ...first, predict }));
  await begun();
  expect(predict).toHaveBeenCalled();
});

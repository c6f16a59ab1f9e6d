import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { LocalSession } from '../../../core/session/local-session.ts';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { lateSession } from '../../../core/testing/late-session.ts';
import type { TablePoint } from '../../../games/eight-ball/balls.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { Pointer } from '../input/pointer.ts';
import { traySlot } from '../draw/projection.ts';
import { PullPointer } from '../input/pull-pointer.ts';
import { sceneOf } from '../draw/scene.ts';
import { levelAfter, levelOf, speedAt, SWEEP_MS } from './speed-bar.ts';
import { SHOWING_MS, TableState } from './table-state.ts';

const CLASSIC = { control: 'classic', showsLine: true } as const;
const MODERN = { ...CLASSIC, control: 'modern' } as const;
const BALLS = { white: [0, -0.1], red1: [0, 0.3], black: [0.4, 0] };

/** A table whose session answers only when the test says so. */
function sit(mode = 'practice', isAutomatic = () => false) {
  const timers = new FakeTimers();
  const setup = unwrap(eightBall.parseSetup({ mode, balls: BALLS }));
  const local = LocalSession.start(eightBall, setup, { timers, allowUndo: true });
  const gates: (() => void)[] = [];
  const session = lateSession(local, () => new Promise((open) => gates.push(open)));
  const state = new TableState(session, () => timers.now(), isAutomatic);
  return {
    timers,
    session,
    state,
    moves: () => local.record().moves,
    ball: (id: string) => sceneOf(state, CLASSIC).balls.find((each) => each.id === id),
    answer: async () => {
      await settle();
      gates.shift()!();
      await settle();
    },
    shoot: () => {
      state.moveCursor([0, 0.4]);
      state.press('normal');
      timers.pass(0.35 * SWEEP_MS.normal);
      state.press('normal');
    },
  };
}

const touch = (at: TablePoint, pointerId = 1) => ({ pointerId, at, scale: 600, isUpright: false, isMouse: false });

test('the speed bar rises, falls and rises again, within the speeds that the rules allow', () => {
  expect([0, 0.5, 1, 1.5, 2, 2.25].map((sweeps) => levelAfter(sweeps * SWEEP_MS.fast, 'fast'))).toEqual([
    0, 0.5, 1, 0.5, 0, 0.25,
  ]);
  expect([speedAt(0), speedAt(1)]).toEqual([0.15, 9]);
});

test('presses while the session is thinking send no second shot, and move no cursor', async () => {
  const { state, shoot, answer, moves } = sit();
  shoot();
  state.moveCursor([0.5, 0]);
  state.press('normal');
  state.press('normal');
  expect([state.phase.value.name, state.aim.cursor]).toEqual(['waiting', [0, 0.4]]);
  await answer();
  expect(state.phase.value.name).toBe('watching');
  expect(moves()).toEqual([{ aim: [0, 0.4], speed: speedAt(0.35), spin: [0, 0] }]);
});

test('the result is shown only once the balls have stopped, with the potted ball in the tray', async () => {
  const { state, timers, shoot, answer, ball } = sit('match');
  shoot();
  await answer();
  const heard = [];
  while (state.phase.value.name === 'watching') {
    expect(state.shown.value.standing.colours).toBeNull();
    timers.pass(16);
    heard.push(...state.tick().map(({ kind }) => kind));
  }
  expect(heard.slice(0, 3)).toEqual(['cue', 'ball', 'pocket']);
  expect(state.shown.value.lastShot?.potted[0]).toBe('red1');
  expect(ball('red1')?.at).toEqual(traySlot(13));
});

test('a ball is in the same place after a second at 30, 60 and 144 frames a second', async () => {
  const places = [];
  for (const rate of [30, 60, 144]) {
    const { state, timers, shoot, answer, ball } = sit();
    shoot();
    await answer();
    for (let frame = 0; frame < rate; frame++) {
      timers.pass(1000 / rate);
      state.tick();
    }
    places.push(ball('white')!.at[1].toFixed(9));
  }
  expect(new Set(places).size).toBe(1);
});

test('an undo while the balls roll puts them straight back', async () => {
  const { state, session, timers, shoot, answer, ball } = sit();
  shoot();
  await answer();
  timers.pass(500);
  state.tick();
  void session.undo();
  await answer();
  expect([state.phase.value.name, ball('white')?.at]).toEqual(['aiming', BALLS.white]);
});

test('an aim at the white itself starts no speed bar', () => {
  const { state } = sit();
  state.moveCursor([0, -0.1]);
  state.press('normal');
  expect([state.phase.value.name, state.refusal.value]).toEqual(['aiming', expect.stringContaining('off the white')]);
});

test('a dragged ball waits where it was dropped, and goes home if it is refused', async () => {
  const { state, answer, ball, moves } = sit();
  const pointer = new Pointer(state);
  pointer.down(touch([0, 0.3]), 'normal');
  pointer.move(touch([0.41, 0]));
  pointer.up(touch([0.41, 0]), 'normal');
  expect(ball('red1')).toMatchObject({ at: [0.41, expect.closeTo(0)], held: 'blocked' });
  await answer();
  expect([ball('red1')?.at, moves()]).toEqual([BALLS.red1, []]);
  expect(state.refusal.value).toContain('no room');
});

test('in a match, a drag that starts on a ball only aims, and a second finger does nothing', () => {
  const { state } = sit('match');
  const pointer = new Pointer(state);
  pointer.down(touch([0, 0.3]), 'normal');
  pointer.move(touch([0.2, 0.2]));
  pointer.down(touch([-0.5, 0], 2), 'normal');
  pointer.up(touch([-0.5, 0], 2), 'normal');
  expect(state.phase.value.name).toBe('aiming');
  pointer.up(touch([0.2, 0.2]), 'normal');
  expect([state.phase.value.name, state.aim.cursor]).toEqual(['timing', [0.2, 0.2]]);
});

/** How many seconds the shot that is being watched goes on for. */
function secondsWatching({ state, timers }: ReturnType<typeof sit>, rate: number) {
  let frames = 0;
  for (; state.phase.value.name === 'watching'; frames++) {
    timers.pass(1000 / rate);
    state.tick();
  }
  return frames / rate;
}

test('a shot takes the same time, to within a frame, at 30, 60 and 144 frames a second', async () => {
  const times = [];
  for (const rate of [30, 60, 144]) {
    const table = sit();
    table.shoot();
    await table.answer();
    times.push(secondsWatching(table, rate));
  }
  expect(Math.max(...times) - Math.min(...times)).toBeLessThan(1 / 30);
});

test('a replay is slower than the shot, makes no move, and ends where the game stood', async () => {
  const table = sit();
  table.shoot();
  await table.answer();
  const seconds = secondsWatching(table, 60);
  const after = table.state.shown.value;
  table.state.replay();
  expect(table.ball('red1')?.at).toEqual(BALLS.red1);
  expect(secondsWatching(table, 60)).toBeGreaterThan(seconds + 1);
  expect([table.state.shown.value, table.moves().length]).toEqual([after, 1]);
});

test('the height of the bar for a speed gives that speed again', () => {
  for (const speed of [0.2, 1, 4.321, 9]) expect(speedAt(levelOf(speed))).toBeCloseTo(speed, 2);
});

test("on the computer's turn a person cannot shoot, and its move is shown before it is made", async () => {
  const { state, timers, shoot, answer, moves } = sit('match', () => true);
  shoot();
  expect(state.phase.value.name).toBe('aiming');
  const shot = { aim: [0, 0.4], speed: 1, spin: [0, 0] } as const;
  state.perform([shot]);
  state.setPaused(true);
  timers.pass(10 * SHOWING_MS);
  state.setPaused(false);
  timers.pass(SHOWING_MS - 1);
  state.tick();
  expect(sceneOf(state, MODERN).guide?.ghost).toEqual([expect.closeTo(0), expect.closeTo(0.249)]);
  timers.pass(1);
  state.tick();
  await answer();
  expect(moves()).toEqual([shot]);
});

test('the guide crosses out a ball that the player is not on', () => {
  const setup = unwrap(eightBall.parseSetup({ balls: BALLS, colours: ['red', 'yellow'] }));
  const state = new TableState(LocalSession.start(eightBall, setup, { timers: new FakeTimers() }), () => 0);
  const isFoulAt = (aim: TablePoint) => (state.moveCursor(aim), sceneOf(state, MODERN).guide?.isFoul);
  expect([isFoulAt([0, 0.3]), isFoulAt([0.4, 0])]).toEqual([false, true]);
});

test('a slow finger turns the cue less than a quick one', () => {
  const turnedBy = (steps: number) => {
    const { state } = sit('match');
    const pointer = new PullPointer(state);
    state.moveCursor([0.4, -0.1]);
    pointer.down(touch([0.4, -0.1]), 'normal');
    for (let step = 1; step <= steps; step++) pointer.move(touch([0.4, -0.1 + (0.1 * step) / steps]));
    return state.aim.cursor[1] + 0.1;
  };
  expect(turnedBy(2)).toBeCloseTo(0.097, 2);
  expect(turnedBy(60)).toBeLessThan(0.02);
});

test('under the modern control a press on a ball aims at it, unless balls are being moved', () => {
  const { state } = sit();
  const dragRed = () => {
    const pointer = new PullPointer(state);
    pointer.down({ ...touch([0, 0.3]), isMouse: true }, 'normal');
    pointer.move({ ...touch([0, 0.2]), isMouse: true });
    const held = [state.phase.value.name, state.aim.power > 0];
    pointer.cancel();
    return held;
  };
  state.moveCursor([0, 0.3]);
  expect(dragRed()).toEqual(['aiming', true]);
  state.isArranging.value = true;
  expect(dragRed()).toEqual(['carrying', false]);
});

import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { LocalSession } from '../../../core/session/local-session.ts';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { lateSession } from '../../../core/testing/late-session.ts';
import type { TablePoint } from '../../../games/eight-ball/balls.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { advise } from '../../../games/eight-ball/opponent/coach.ts';
import { traySlot } from '../draw/projection.ts';
import { sceneOf } from '../draw/scene.ts';
import { BAR_WAIT_MS, levelAfter, levelOf, speedAt, SWEEP_MS } from './speed-bar.ts';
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
      timers.pass(BAR_WAIT_MS + 0.35 * SWEEP_MS.normal);
      state.press('normal');
    },
  };
}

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

test('a ball waits where it was put down, and the words of a refusal give way to the coach', async () => {
  const { state, answer, ball, moves } = sit();
  state.carry('red2', [0, 0.9]);
  state.putDown();
  expect(ball('red2')).toMatchObject({ at: [0, expect.closeTo(0.9)], held: 'blocked' });
  await answer();
  expect([moves(), state.refusal.value]).toEqual([[], expect.stringContaining('on the cloth')]);
  state.teach(advise(state.shown.value, true));
  expect([state.refusal.value, state.lesson.value?.ball]).toEqual([undefined, 'red1']);
});

test('a player who goes on pressing after the balls have stopped starts no shot until they pause', async () => {
  const { state, timers, shoot, answer } = sit();
  shoot();
  await answer();
  const phases = new Set();
  for (let press = 0; press < 40; press++) {
    timers.pass(450);
    state.tick();
    state.press('normal');
    phases.add(state.phase.value.name);
  }
  expect([...phases]).toEqual(['watching', 'aiming']);
  timers.pass(1000);
  state.press('normal');
  expect(state.phase.value.name).toBe('timing');
});

test('a press closes the spin panel, and plays nothing behind it', () => {
  const { state } = sit();
  state.aim.drawBack(0.5);
  state.isPickingSpin.value = true;
  state.press('normal');
  expect([state.phase.value.name, state.isPickingSpin.value]).toEqual(['aiming', false]);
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

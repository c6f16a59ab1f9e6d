import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { LocalSession } from '../../../core/session/local-session.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { distance, type TablePoint } from '../../../games/eight-ball/balls.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { BALL_RADIUS } from '../../../games/eight-ball/physics/constants.ts';
import { HALF_WIDTH, HEAD_SPOT } from '../../../games/eight-ball/physics/geometry.ts';
import { BAR, barOf, fitTable, OUTER, toPixel, toTable, traySlot, type Pixel } from '../draw/projection.ts';
import type { Control } from '../state/settings.ts';
import { BAR_WAIT_MS } from '../state/speed-bar.ts';
import { TableState } from '../state/table-state.ts';
import { pointerDown, pointerMove, pointerUp, SLIP } from './pointer.ts';

const PHONE = fitTable(390, 660);
const LAPTOP = fitTable(1440, 720);
const BALLS = { white: [-0.6, 0], red1: [0, 0.3], yellow1: [-0.6, -0.2], black: [0.4, 0] } as const;

function sit({ projection = PHONE, control = 'modern' as Control, setup = {} } = {}) {
  const timers = new FakeTimers();
  const start = unwrap(eightBall.parseSetup({ mode: 'practice', balls: BALLS, ...setup }));
  const session = LocalSession.start(eightBall, start, { timers });
  const state = new TableState(session, () => timers.now());
  const send =
    (handle: typeof pointerDown) =>
    (pixel: Pixel, { pointerId = 1, on = projection } = {}) =>
      handle(
        state,
        { pointerId, at: toTable(on, pixel), projection: on, isMouse: projection === LAPTOP },
        { control, pace: 'normal' },
      );
  const [down, move, up] = [send(pointerDown), send(pointerMove), send(pointerUp)];
  const hold = ([x, y]: Pixel, [right, lower]: Pixel): Pixel => {
    down([x, y]);
    for (const share of [0.5, 1]) move([x + share * right, y + share * lower]);
    return [x + right, y + lower];
  };
  const { left, length } = barOf(projection.isUpright);
  const { centre, scale } = projection;
  return {
    state,
    timers,
    down,
    move,
    up,
    hold,
    at: (point: TablePoint) => toPixel(projection, point),
    knob: [centre[0] + (left + BAR.width / 2) * scale, centre[1] - (length / 2) * scale] as const,
    drag: (from: Pixel, by: Pixel) => up(hold(from, by)),
    moves: () => session.record().moves,
  };
}

describe('no shot comes of', () => {
  test.each<[string, TablePoint]>([
    ['the right rail', [0.3, -0.47]],
    ['its outer edge', [0.3, -OUTER.y]],
    ['a middle pocket', [0, -0.46]],
    ['a corner pocket', [0.83, -0.47]],
    ['the floor past the end of the bar', [0.8, -0.57]],
  ])('a finger that starts on %s and goes down', (_, start) => {
    const { drag, at, moves } = sit();
    drag(at(start), [0, 80]);
    expect(moves()).toEqual([]);
  });

  test('a slip on the bar, or a drag that leaves it sideways', () => {
    const { drag, knob, moves } = sit();
    drag(knob, [0, 8]);
    drag(knob, [-150, 30]);
    expect(moves()).toEqual([]);
  });

  test('a click that moves a little, or one made while the keys have drawn the cue back', () => {
    const { drag, at, state, moves } = sit({ projection: LAPTOP });
    drag(at([0.2, 0]), [-7, 0]);
    drag(at([0.2, 0]), [-14, 0]);
    state.aim.drawBack(0.5);
    drag(at([0.2, 0]), [0, 0]);
    expect(moves()).toEqual([]);
  });

  test('a drag that just misses the white, or any ball while balls are being moved', () => {
    const { drag, at, state, moves } = sit({ projection: LAPTOP });
    drag(at([-0.565, 0]), [-80, 0]);
    state.setArranging(true);
    drag(at([0.45, 0]), [-200, 0]);
    state.press('normal');
    expect([moves(), state.phase.value.name]).toEqual([[], 'aiming']);
  });

  test('a pull during which the phone is turned', () => {
    const { hold, knob, move, up, moves } = sit();
    const end = hold(knob, [0, 100]);
    const on = fitTable(730, 290);
    move(end, { on });
    up(end, { on });
    expect(moves()).toEqual([]);
  });

  test.each<[string, (state: TableState) => void]>([
    ['a pause', (state) => [true, false].forEach((isPaused) => state.setPaused(isPaused))],
    ['thinking again', (state) => state.aimAgain()],
    ['a change of the table', (state) => state.perform([])],
  ])('a pull that goes on after %s', (_, interrupt) => {
    const { hold, knob, move, up, state, moves } = sit();
    const [x, y] = hold(knob, [0, 100]);
    interrupt(state);
    move([x, y + 20]);
    up([x, y + 20]);
    expect([moves(), state.aim.power]).toEqual([[], 0]);
  });

  test('a double or triple tap under the classic control', () => {
    const { drag, at, timers, moves } = sit({ control: 'classic' });
    for (let tap = 0; tap < 3; tap++) {
      drag(at([0.2, 0.1]), [0, 0]);
      timers.pass(250);
    }
    expect(moves()).toEqual([]);
    timers.pass(BAR_WAIT_MS - 250);
    drag(at([0.2, 0.1]), [0, 0]);
    expect(moves()).toMatchObject([{ speed: 0.15 }]);
  });
});

test('a finger and a mouse can each play the gentlest shot', () => {
  const [phone, laptop] = [sit(), sit({ projection: LAPTOP })];
  phone.drag(phone.knob, [0, SLIP + 1]);
  laptop.drag(laptop.at([0.2, 0]), [-SLIP - 1, 0]);
  for (const { moves } of [phone, laptop]) expect(moves()).toMatchObject([{ speed: expect.closeTo(0.15, 1) }]);
});

test.each<[string, TablePoint, TablePoint]>([
  ['the baulk line', [HEAD_SPOT[0] + 0.006, 0.1], [HEAD_SPOT[0], 0.1]],
  ['a cushion', [-0.6, HALF_WIDTH - BALL_RADIUS + 0.006], [-0.6, HALF_WIDTH - BALL_RADIUS]],
  ['another ball', [-0.6, -0.2 + 2 * BALL_RADIUS - 0.006], [-0.6, -0.2 + 2 * BALL_RADIUS]],
  ['both the line and a cushion', [0.5, 0.7], [HEAD_SPOT[0], HALF_WIDTH - BALL_RADIUS]],
])('a white that is dragged past the edge of %s stops there', (_, wanted, edge) => {
  const { drag, at, state } = sit({ setup: { mode: 'match', rules: 'blackball', hand: 'baulk' } });
  const [from, to] = [at(BALLS.white), at(wanted)];
  drag(from, [to[0] - from[0], to[1] - from[1]]);
  expect(distance(state.shown.value.balls.white, edge)).toBeLessThan(0.0005);
});

test('a slip on a white that may be played from outside baulk leaves it there', () => {
  const balls = { ...BALLS, white: [0.1, 0] };
  const { drag, at, moves } = sit({ setup: { mode: 'match', rules: 'blackball', hand: 'baulk', balls } });
  drag(at([0.1, 0]), [10, 0]);
  expect(moves()).toEqual([]);
});

test('a potted ball that is let go in the tray stays there', () => {
  const { drag, at, moves } = sit();
  drag(at(traySlot(0)), [10, 0]);
  expect(moves()).toEqual([]);
});

test('in a match, a drag that starts on a ball only aims, and a second finger does nothing', () => {
  const { hold, down, up, at, state } = sit({ control: 'classic', setup: { mode: 'match' } });
  const end = hold(at(BALLS.red1), [40, 40]);
  down([50, 50], { pointerId: 2 });
  up([50, 50], { pointerId: 2 });
  expect(state.phase.value.name).toBe('aiming');
  up(end);
  expect([state.phase.value.name, state.aim.cursor]).toEqual(['timing', toTable(PHONE, end)]);
});

test('a slow finger turns the cue less than a quick one', () => {
  const turnedBy = (steps: number) => {
    const { state, down, move, at } = sit();
    down(at([0.2, 0]));
    for (let step = 1; step <= steps; step++) move(at([0.2, (0.1 * step) / steps]));
    return state.aim.cursor[1];
  };
  expect(turnedBy(2)).toBeCloseTo(0.1, 2);
  expect(turnedBy(60)).toBeLessThan(0.02);
});

test('under the modern control a press on a ball aims at it, unless balls are being moved', () => {
  const { state, hold, at } = sit({ projection: LAPTOP });
  const dragBlack = (isArranging: boolean) => {
    state.setArranging(isArranging);
    hold(at(BALLS.black), [-60, 0]);
    return [state.phase.value.name, state.aim.power > 0];
  };
  expect([dragBlack(false), dragBlack(true)]).toEqual([
    ['aiming', true],
    ['carrying', false],
  ]);
});

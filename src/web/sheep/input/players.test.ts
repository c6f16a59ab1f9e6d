import { signal } from '@preact/signals';
import { TickLog } from '../../../core/rules/game-log.ts';
import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { LocalTickSession } from '../../../core/session/tick-session.ts';
import { playMatch } from '../../../games/sheep/bots/match.ts';
import { IDLE } from '../../../games/sheep/craft.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { DEFAULT_KEYS } from '../../../games/sheep/keys.ts';
import { parseLevel } from '../../../games/sheep/level.ts';
import { field, levelText, setupWith } from '../../../games/sheep/testing/worlds.ts';
import { seatOf, type SheepSeat } from '../state/seats.ts';
import { Players } from './players.ts';

function play(seats: SheepSeat[], change = {}) {
  const timers = new FakeTimers();
  const setup = setupWith({ players: seats.length, sheepTime: 20, ...change });
  const session = new LocalTickSession(TickLog.start(sheep, setup), timers);
  const level = unwrap(parseLevel(setup.level));
  const round = { session, setup, level, levelName: '', seats: signal(seats), record: () => session.log.record() };
  const players = new Players(round, {
    keys: () => DEFAULT_KEYS,
    gamepad: () => IDLE,
    pointUnder: (pixel) => pixel,
    isInPaneOf: () => true,
  });
  const falls: number[] = [];
  session.subscribe(({ events }) => {
    players.steer();
    falls.push(...events.filter(({ type }) => type === 'fall').map(({ tick }) => tick));
  });
  session.resume();
  const seconds = (count: number, hertz = 60) => {
    for (let frame = 0; frame < count * hertz && !session.snapshot().outcome; frame++) {
      timers.pass(1000 / hertz);
      session.advance();
    }
    return session.snapshot().view;
  };
  return { players, session, seconds, falls };
}

test('the same keys give the same game against bots at 30, 60 and 144 Hz', () => {
  const [slow, usual, fast] = [30, 60, 144].map((hertz) => {
    const { players, session, seconds } = play((['keys', 'easy', 'medium', 'hard'] as const).map(seatOf));
    session.subscribe(({ view: { tick } }) => {
      const key = ['KeyW', 'KeyA', 'KeyD'][tick % 3]!;
      if (tick % 23 === 0) players.keyDown(key);
      if (tick % 41 === 0) players.keyUp(key);
    });
    return { view: seconds(600, hertz), record: session.log.record() };
  });
  expect(usual!.view.shepherd).not.toBeNull();
  expect(usual!.record.moves.filter((move) => 'player' in move && move.player === 0).length).toBeGreaterThan(20);
  expect([slow, fast]).toEqual([usual, usual]);
});

test('bots play in the page exactly as they do in a match', () => {
  const bots = ['hard', 'medium', 'easy'] as const;
  const { session, seconds } = play(bots.map(seatOf));
  seconds(600);
  expect(session.log.record()).toEqual(playMatch(session.log.header.setup, bots).record);
});

test('with Assist a craft waits for a first tap, then flies by itself and never falls', () => {
  const { players, seconds, falls } = play([{ ...seatOf('keys'), isAssisted: true }], {
    level: levelText(field(9)),
    sheepTime: 600,
  });
  const [start] = seconds(0).crafts;
  expect(seconds(2).crafts[0]).toEqual(start);
  players.keyDown('KeyA');
  players.keyUp('KeyA');
  expect(seconds(1).crafts[0]).not.toMatchObject({ x: start!.x, y: start!.y });
  for (let turn = 0; turn < 30; turn++) {
    players.keyDown('KeyD');
    seconds(0.4);
    players.keyUp('KeyD');
    seconds(2);
  }
  expect(falls).toEqual([]);
});

test("one person may use any set of keys, two only their own, and nobody a bot's", () => {
  expect(play([seatOf('easy'), seatOf('keys')]).players.keyDown('KeyI')).toBe(true);
  const { players } = play([seatOf('keys'), seatOf('keys'), seatOf('hard')]);
  expect(['KeyW', 'ArrowUp', 'KeyI'].map((code) => players.keyDown(code))).toEqual([true, true, false]);
});

test('on a shared touch screen a press steers the nearest craft that no finger holds', () => {
  const { players, seconds } = play([seatOf('pointer'), seatOf('pointer')]);
  const second = seconds(0).crafts[1]!;
  expect(players.playerAt(second)).toBe(1);
  players.pointers[1]!.press(7, second, 0);
  expect(players.playerAt(second)).toBe(0);
});

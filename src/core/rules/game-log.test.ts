import { expect, test } from 'vitest';
import { unwrap } from '../result.ts';
import { counting } from '../testing/counting-game.ts';
import { race } from '../testing/race-game.ts';
import { GameLog, TickLog } from './game-log.ts';
import { newRecord, parseRecord } from './record.ts';
import { replay } from './replay.ts';
import { tickMoves } from './ticks.ts';

const first = counting.engines[0]!;
const doubling = { ...counting, engines: [first, { ...first, play: (state, move) => first.play(state, 2 * move) }] };
const { ticks } = race.engines[0]!;
const headStart = tickMoves({ ...ticks, start: () => ({ tick: 0, places: [100, 0] }) });
const handicap = { ...race, engines: [...race.engines, headStart] };

test('a new game is played and recorded on the newest engine, and an old one goes on with its own', () => {
  const fresh = GameLog.start(doubling, { goal: 10 });
  const old = unwrap(GameLog.resume(doubling, newRecord(counting, { goal: 10 })));
  for (const log of [fresh, old]) log.play(3);
  expect([fresh, old].map((log) => [log.record().engine, log.state.total])).toEqual([
    [2, 6],
    [1, 3],
  ]);
  expect(unwrap(replay(doubling, fresh.record())).state).toEqual(fresh.state);
});

test('so is an action game', () => {
  const fresh = TickLog.start(handicap, {});
  const old = unwrap(TickLog.resume(handicap, newRecord(race, {})));
  for (const log of [fresh, old]) {
    log.step();
    log.setControls(0, { push: 1 });
    log.step();
    expect(unwrap(replay(handicap, log.record())).state.world).toEqual(log.world);
  }
  expect([fresh, old].map((log) => log.world.places[0])).toEqual([101, 1]);
});

test('a refused move is not recorded, and one that is taken back is gone', () => {
  const log = GameLog.start(counting, { goal: 10 }, ['Ada']);
  expect([4, 7, 5].map((move) => log.play(move, 100 * move).ok)).toEqual([true, false, true]);
  log.takeBack();
  expect(log.record()).toMatchObject({ names: ['Ada'], moves: [4], at: [400] });
  expect(log.state.total).toBe(4);
});

test("a record's names are made safe to show, and wrong ones are passed over", () => {
  const namesOf = (names: unknown) => unwrap(parseRecord({ ...newRecord(counting, { goal: 1 }), names })).names;
  expect(namesOf(['A\x1b\u202eda', 'x'.repeat(1000)])).toEqual(['Ada', 'x'.repeat(40)]);
  expect([5, 'Ada', [1], null].map(namesOf)).toEqual([undefined, undefined, undefined, undefined]);
});

import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { TickReplay } from '../../../core/session/tick-replay.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { refusalFor } from '../../../core/testing/refusal.ts';
import { SheepBot, type Pilot } from '../../../games/sheep/bots/bot.ts';
import { playMatch } from '../../../games/sheep/bots/match.ts';
import { BUILT_IN_LEVELS } from '../../../games/sheep/built-in-levels.ts';
import { sheep } from '../../../games/sheep/game.ts';
import type { Level } from '../../../games/sheep/level.ts';
import { distanceBetween } from '../../../games/sheep/spawn-area.ts';
import { field, FULL_AHEAD, levelText, setupWith } from '../../../games/sheep/testing/worlds.ts';
import { craftOnTrack, scoreAt, TICKS_PER_MARK, trackOf } from '../../../games/sheep/track.ts';
import { packText, unpackJson } from '../../share/links.ts';
import { packSheepGhost, unpackSheepGhost, type SheepGhost } from './link.ts';

/** A bot that now and then flies straight on. */
function reckless(level: Level, player: number): Pilot {
  const bot = new SheepBot('medium', level, setupWith(), player);
  return { decide: (view) => (view.tick % 2000 < 200 ? FULL_AHEAD : bot.decide(view)) };
}

function played(level: string, sheepTime: number) {
  const { record, world } = playMatch({ seed: 7, level, sheepTime, sheepNumber: 3 }, ['hard', reckless]);
  const ghost: SheepGhost = {
    name: 'Ann',
    setup: record.setup,
    levelName: 'Sumo',
    bots: ['hard', null],
    track: trackOf(record, 1),
  };
  return { record, world, ghost };
}

const { record, world, ghost } = played(BUILT_IN_LEVELS.at(-1)!.text, 180);

test('a ghost stays within a craft’s length of the real flight, falls with it, and ends on its score', () => {
  const { track } = ghost;
  const real = new TickReplay(sheep, record, new FakeTimers());
  const gaps: number[] = [];
  for (let tick = 0, marked = 0; tick < world.tick; tick += 5) {
    real.seek(tick);
    const [{ crafts, scores }, craft] = [real.snapshot().view, craftOnTrack(track, tick)!];
    gaps.push(distanceBetween(craft, crafts[1]!));
    expect(craft.falling).toBe(crafts[1]!.falling);
    if (tick % TICKS_PER_MARK === 0) marked = scores[1]!;
    expect(scoreAt(track, tick)).toBe(marked);
  }
  expect(track.falls.length).toBeGreaterThan(0);
  expect(Math.max(...gaps)).toBeLessThan(1);
  expect([scoreAt(track, world.tick + 999), craftOnTrack(track, world.tick + 1)]).toEqual([world.scores[1], undefined]);
});

test('a whole game fits a chat message, and comes back the same', async () => {
  const packed = unwrap(await packSheepGhost(ghost));
  expect(packed.length).toBeLessThan(1900);
  expect(unwrap(await unpackSheepGhost(packed))).toEqual(ghost);
});

test('a level of the sender’s own travels in the link', async () => {
  const own = played(levelText(field(12), 4), 5).ghost;
  expect(unwrap(await unpackSheepGhost(unwrap(await packSheepGhost(own))))).toEqual(own);
});

test.each([
  [{ x: ']]' }, 'cut short or damaged'],
  [{ bots: [null, null] }, 'cut short or damaged'],
  [{ bots: [null] }, 'cut short or damaged'],
  [{ lastTick: -1 }, 'cut short or damaged'],
  [{ levelName: 'Moon' }, 'update Coverdisk'],
  [{ setup: { seed: 'x', players: 2 } }, 'The game in this link'],
  [{ setup: { seed: 1, players: 2, level: '2 2' } }, 'The game in this link'],
])('a link with %j is refused', async (change, why) => {
  const whole = unwrap(await unpackJson(unwrap(await packSheepGhost(ghost)), Infinity)) as object;
  expect(await unpackSheepGhost(await packText(JSON.stringify({ ...whole, ...change })))).toMatchObject(
    refusalFor(why),
  );
});

test('a link that is cut short is refused', async () => {
  const packed = unwrap(await packSheepGhost(ghost));
  for (const length of [0, 1, 200, packed.length - 3])
    expect(await unpackSheepGhost(packed.slice(0, length))).toMatchObject(refusalFor('cut short or damaged'));
});

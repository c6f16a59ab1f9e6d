// Plays pool in a page whose clock is the real one, as it must be in a room.
import { setImmediate } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { play, type PoolFrame } from '../../src/games/eight-ball/frame.ts';
import { shotAt, toward } from '../../src/games/eight-ball/testing/shots.ts';
import { along, directionTo, rounded } from '../../src/games/eight-ball/vectors.ts';
import { speedAt } from '../../src/web/eight-ball/state/speed-bar.ts';
import { mapOf, phaseOf } from './pool-player.ts';

/** Small, since Chromium draws both tables with no GPU. */
export const POOL_WINDOW = { viewport: { width: 600, height: 440 } };
const TRIES = 600;

/** Points at the best of many pixels, and pulls the cue right back, since full power is the same on any machine. */
export async function lineUp(page: Page, frame: PoolFrame, worthOf: (before: PoolFrame, after: PoolFrame) => number) {
  const { pixelOf, reachable } = await mapOf(page);
  const { white, ...others } = frame.balls;
  const tries = [];
  for (const ball of Object.values(others)) {
    // A long search must not keep the spectator from answering the server's pings.
    await setImmediate();
    for (let left = Math.ceil(TRIES / Object.keys(others).length); left > 0; left--) {
      const point = toward(ball, 137.5 * left, 0.01 + 0.01 * (left % 5));
      const shot = shotAt(rounded(reachable(point)), speedAt(1));
      const after = play(frame, shot);
      tries.push({ point, shot, worth: after.ok ? worthOf(frame, after.value) : -Infinity });
    }
  }
  const { point, shot } = tries.reduce((best, each) => (each.worth > best.worth ? each : best));
  await page.mouse.move(...pixelOf(point));
  await page.mouse.down();
  await page.mouse.move(...pixelOf(along(point, directionTo(point, white), 0.6)));
  return shot;
}

/** A click hurries the balls, and does nothing once they have stopped. */
export async function hurry(page: Page) {
  const { pixelOf } = await mapOf(page);
  await expect.poll(() => page.mouse.click(...pixelOf([-0.8, 0.4])).then(() => phaseOf(page))).toBe('aiming');
}

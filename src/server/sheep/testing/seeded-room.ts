import { ok } from '../../../core/result.ts';
import type { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { testRoom } from '../../rooms/testing/test-room.ts';
import { friendsPlan } from '../friends-plan.ts';
import { SheepMatch } from '../match.ts';
import { sheepRoom } from '../room.ts';

export const TEST_SEED = 3_141_592_653;

type Settings = Parameters<typeof testRoom>[1] & { readonly seed?: number };

/** Lets time pass in short steps, so that promises settle when they would. */
export async function letPass(timers: FakeTimers, seconds: number, isDone = () => false) {
  for (let tenth = 0; tenth < seconds * 10 && !isDone(); tenth++) {
    timers.pass(100);
    await new Promise(setImmediate);
  }
}

/** A real Sheep room on fake timers, whose games are the same in every run. */
export function seededRoom({ seed = TEST_SEED, ...settings }: Settings = {}) {
  const kind: typeof sheepRoom = {
    ...sheepRoom,
    begin: (context, options) => ok(new SheepMatch(context, friendsPlan(context, options, seed))),
  };
  const room = testRoom(kind, settings);

  const play = (seconds: number, isDone?: () => boolean) => letPass(room.timers, seconds, isDone);
  return { ...room, play };
}

export type SheepTestRoom = ReturnType<typeof seededRoom>;

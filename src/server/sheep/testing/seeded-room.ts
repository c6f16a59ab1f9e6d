import { ok } from '../../../core/result.ts';
import { testRoom } from '../../rooms/testing/test-room.ts';
import { SheepMatch } from '../match.ts';
import { sheepRoom } from '../room.ts';

export const TEST_SEED = 3_141_592_653;

type Settings = Parameters<typeof testRoom>[1] & { readonly seed?: number };

/** A real Sheep room on fake timers, whose games are the same in every run. */
export function seededRoom({ seed = TEST_SEED, ...settings }: Settings = {}) {
  const kind: typeof sheepRoom = {
    ...sheepRoom,
    begin: (context, options) => ok(new SheepMatch(context, options, seed)),
  };
  const room = testRoom(kind, settings);

  /** Lets time pass in short steps, so that promises settle when they would. */
  async function play(seconds: number, isDone = () => false) {
    for (let tenth = 0; tenth < seconds * 10 && !isDone(); tenth++) {
      room.timers.pass(100);
      await new Promise(setImmediate);
    }
  }

  return { ...room, play };
}

export type SheepTestRoom = ReturnType<typeof seededRoom>;

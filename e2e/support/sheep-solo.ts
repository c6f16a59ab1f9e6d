// A trial that is nearly over, and a link to beat it.
import { unwrap } from '../../src/core/result.ts';
import { playMatch } from '../../src/games/sheep/bots/match.ts';
import { TRIAL_TICKS } from '../../src/games/sheep/scoring.ts';
import { trackOf } from '../../src/games/sheep/track.ts';
import { trialOfDay } from '../../src/games/sheep/trial.ts';
import { packSheepGhost } from '../../src/web/sheep/ghost/link.ts';

export const PAST_DAY = '2026-03-14';

const { record, world } = playMatch(trialOfDay(PAST_DAY), ['medium']);
export const TRIAL_SCORE = world.scores[0]!;

/** As the page stores it, paused with `ticksLeft` to go. */
export function trialNearItsEnd(format: object, ticksLeft = 1) {
  const tick = TRIAL_TICKS - ticksLeft;
  const moves = [...record.moves.filter((move) => move.tick < tick), { tick }];
  const players = [{ kind: 'keys', isAssisted: false, name: '' }];
  return { players, format, tally: [0], current: { record: { ...record, moves }, seats: [0] } };
}

export async function linkToBeat(name: string) {
  const ghost = { name, setup: record.setup, levelName: '', bots: [null], track: trackOf(record, 0) };
  return `#/sheep?beat=${unwrap(await packSheepGhost(ghost))}`;
}

import { ok, refuse, type Result } from '../../../core/result.ts';
import { ACTIONS, keyCodeIn, withKey, type Action, type KeySet } from '../../../games/sheep/keys.ts';
import { playerName } from '../ui/wording.ts';

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  forward: 'thrust',
  left: 'left',
  back: 'brake',
  right: 'right',
};

/** Gives a player a key, unless it has another job. */
export function rebound(
  sets: readonly KeySet[],
  player: number,
  action: Action,
  code: string,
  nameOf: (code: string) => string,
): Result<KeySet[]> {
  if (keyCodeIn(code) !== code) return refuse('That key belongs to the menus or the browser. Press another.');
  for (const [owner, keys] of sets.entries()) {
    const job = ACTIONS.find((each) => keys[each] === code);
    if (job && (owner !== player || job !== action)) {
      return refuse(`${nameOf(code)} is already ${playerName(owner)}'s ${ACTION_NAMES[job]}. Press another.`);
    }
  }
  return ok(withKey(sets, player, action, code));
}

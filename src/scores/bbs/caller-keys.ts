// A caller to the door server is their name on one BBS. The key says which, so no BBS can speak for another's callers.
import { nameKey } from '../../core/text/names.ts';

const BBS_PREFIX = 'bbs:';

type Named = { readonly player: string; readonly name: string };

export const bbsPlayer = (bbs: string, caller: string): string =>
  `${BBS_PREFIX}${bbs.replace(/[%/]/g, encodeURIComponent)}/${caller.normalize().toLowerCase()}`;

/** The name of the BBS that a player calls from, if they do. */
export const bbsOf = (player: string): string | undefined =>
  player.startsWith(BBS_PREFIX)
    ? player.slice(BBS_PREFIX.length, player.indexOf('/')).replace(/%25|%2F/g, decodeURIComponent)
    : undefined;

/** As the tables have it: `Ann (The Cave)`. */
export function shownName({ player, name }: Named): string {
  const bbs = bbsOf(player);
  return bbs === undefined ? name : `${name} (${bbs})`;
}

/** No two players are shown alike, so each BBS may have an Ann. */
export const shownNameKey = (named: Named): string => nameKey(shownName(named));

/** Whether a name would pass for that of a caller from the BBS with this name key. */
export const claimsBbs = (name: string, bbsKey: string): boolean => nameKey(name).includes(`(${bbsKey})`);

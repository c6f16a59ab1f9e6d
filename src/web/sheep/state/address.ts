// Each part of Sheep has an address, so that a reload stays there and Back leads out of it.
import { revisit } from '../../app/route.ts';

export type SheepPart = 'round' | 'setup' | 'editor' | 'try-out';

const addressOf = (part: SheepPart): string => (part === 'round' ? '#/sheep' : `#/sheep?${part}`);

/** Marks an entry of the history that has the way out just before it. */
const ENTERED = 'entered';

/** For a part that is already on the screen. */
export const showAddress = (part: SheepPart): void => history.replaceState(null, '', addressOf(part));

export function enter(part: SheepPart): void {
  history.pushState(ENTERED, '', addressOf(part));
  revisit();
}

/** Takes the place of this part in the history. */
export function switchTo(part: SheepPart): void {
  showAddress(part);
  revisit();
}

// Going back takes a moment, and a second press in it must not go back twice.
let isLeaving = false;
addEventListener('hashchange', () => (isLeaving = false));

/** Does as Back would, or goes to `outer` if the player came by a link. */
export function leaveFor(outer: SheepPart): void {
  if (isLeaving) return;
  isLeaving = history.state === ENTERED;
  if (isLeaving) history.back();
  else switchTo(outer);
}

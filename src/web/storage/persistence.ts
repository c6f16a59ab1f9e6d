// A browser that is short of space may delete a site's data, unless it has agreed to keep it.

/** It is about this browser alone, so it is outside the keys that are exported. */
const ASKED_KEY = 'coverdisk-persistence-asked';
/** Firefox puts the question to the player. The others decide by how much the site is used, which changes. */
const ASK_AGAIN_MS = 30 * 24 * 3600 * 1000;

/** Plain HTTP has none. */
const manager = (): StorageManager | undefined => navigator.storage;

export type Persistence = 'kept' | 'evictable' | 'unavailable';

/** With `persist`, it asks the browser first. */
export async function persistence(call: 'persisted' | 'persist' = 'persisted'): Promise<Persistence> {
  const isKept = await manager()
    ?.[call]()
    .catch(() => undefined);
  return isKept === undefined ? 'unavailable' : isKept ? 'kept' : 'evictable';
}

let hasAsked = false;

/** For when the player has made something that they would miss. */
export function protectSaves(): void {
  if (hasAsked) return;
  hasAsked = true;
  try {
    if (Date.now() - Number(localStorage.getItem(ASKED_KEY)) < ASK_AGAIN_MS) return;
    localStorage.setItem(ASKED_KEY, String(Date.now()));
  } catch {
    // With no note of the question, it would come on every visit.
    return;
  }
  void persistence('persist');
}

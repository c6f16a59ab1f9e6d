// For what the tests of a file share. setup.ts ends it all after the file's last test.
type End = () => unknown;

const ends: End[] = [];

export const atEndOfFile = (end: End) => void ends.push(end);

/** The last to start ends first. */
export async function endFile() {
  for (const end of ends.splice(0).reverse()) await end();
}

/** Calls `start` once in each file that asks for its result. */
export function onceAFile<Args extends unknown[], Shared>(start: (...args: Args) => Shared) {
  let shared: Shared | undefined;
  return (...args: Args) => {
    if (shared === undefined) atEndOfFile(() => (shared = undefined));
    return (shared ??= start(...args));
  };
}

// Tells a bug from the other errors that reach the window.

const failedImports = new WeakSet<Error>();
addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));

/** A script, a style sheet or a picture of the page's own did not arrive. */
export const isMissingFile = (error: unknown): boolean =>
  error instanceof Error && (failedImports.has(error) || error.name === 'EncodingError');

const NO_CONNECTION = /^(Failed to fetch|Load failed|NetworkError.*)$/;
const DECLINED = /^(Abort|NotAllowed|NotSupported|Encoding)Error$/;

/**
 * The window also hears of faults in extensions, of one in a worker that has a stand-in, and of what the browser would
 * not do, such as play a sound or reach a server. A game is none the worse for those.
 */
export function stopsGame(error: unknown): boolean {
  if (!(error instanceof Error) || NO_CONNECTION.test(error.message) || DECLINED.test(error.name)) return false;
  return failedImports.has(error) || (error.stack?.includes(location.origin) ?? false);
}

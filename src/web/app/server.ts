const PATIENCE_MS = 3000;

/** Reads `api/PATH`. Every local game also works from static files, so no answer is no error: it gives undefined. */
export async function fetchFromServer<T>(
  path: string,
  read: (response: Response) => Promise<T>,
): Promise<T | undefined> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`api/${path}`, { signal: giveUp.signal });
    // A large level may take longer than that to arrive.
    clearTimeout(timer);
    // Some plain hosts answer every unknown address with the front page.
    const isAnswer = response.ok && !response.headers.get('content-type')?.includes('text/html');
    return isAnswer ? await read(response) : undefined;
  } catch {
    return undefined;
  }
}

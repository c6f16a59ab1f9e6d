import { useEffect, useReducer, useState } from 'preact/hooks';
import { askServer, type ServerAnswer } from '../app/server.ts';

const FRESHEN_MS = 15_000;

export type Asking<T> = {
  /** Undefined until the first has come. */
  readonly answer: ServerAnswer<T> | undefined;
  readonly askAgain: () => void;
};

/**
 * What is at `api/PATH`, kept fresh while the page is in sight. A good answer stands through a later failure. With no
 * path it asks nothing, and with a `body` it posts that.
 */
export function useAnswer<T>(path: string | undefined, body?: object): Asking<T> {
  const [known, setKnown] = useState<{ readonly path: string; readonly answer: ServerAnswer<T> }>();
  const [round, nextRound] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    if (path === undefined) return undefined;
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const freshen = (): void => {
      if (!document.hidden) nextRound();
    };
    void askServer<T>(path, body).then((answer) => {
      if (left.signal.aborted) return;
      setKnown((old) => (old?.path === path && old.answer.ok && !answer.ok ? old : { path, answer }));
      timer = setTimeout(freshen, FRESHEN_MS);
      document.addEventListener('visibilitychange', freshen, { signal: left.signal });
    });
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [path, round]);

  const askAgain = (): void => {
    setKnown(undefined);
    nextRound();
  };
  return { answer: known && known.path === path ? known.answer : undefined, askAgain };
}

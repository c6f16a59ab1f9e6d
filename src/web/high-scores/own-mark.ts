import { useEffect, useState } from 'preact/hooks';
import type { MarkAnswer } from '../../protocol/scores.ts';
import { askServer } from '../app/server.ts';
import { knownToken } from '../online/identity.ts';

/** By token. Every table on the page shares one request. */
const marks = new Map<string, Promise<string | undefined>>();

async function fetchMark(token: string): Promise<string | undefined> {
  const answer = await askServer<MarkAnswer>('mark', { token });
  if (!answer.ok) marks.delete(token);
  return answer.ok ? answer.value.mark : undefined;
}

/** What this browser's own rows carry. Undefined until it is known, and for one that has never played online. */
export function useOwnMark(): string | undefined {
  const [mark, setMark] = useState<string>();
  useEffect(() => {
    const token = knownToken();
    if (token === null) return;
    if (!marks.has(token)) marks.set(token, fetchMark(token));
    void marks.get(token)!.then(setMark);
  }, []);
  return mark;
}

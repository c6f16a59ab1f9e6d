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

/** What this browser's own rows carry. Undefined for one that has never played online. */
function ownMark(): Promise<string | undefined> {
  const token = knownToken();
  if (token === null) return Promise.resolve(undefined);
  if (!marks.has(token)) marks.set(token, fetchMark(token));
  return marks.get(token)!;
}

/** Undefined until it is known. */
export function useOwnMark(): string | undefined {
  const [mark, setMark] = useState<string>();
  useEffect(() => void ownMark().then(setMark), []);
  return mark;
}

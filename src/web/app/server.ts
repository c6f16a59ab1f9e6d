// The page's client of the server's HTTP API.
import { ok, refuse, type Refusal } from '../../core/result.ts';

const PATIENCE_MS = 10_000;
/** A local game waits for some answers before it starts. */
const LOCAL_PATIENCE_MS = 3000;

const NEEDS_A_SERVER =
  'Online play needs a Coverdisk server, and this page came from plain files. Start one with "coverdisk serve".';
const OUT_OF_REACH = 'Online play needs a Coverdisk server, and none answers. Check your connection.';

/** `status` is that of the server's own refusal. There is none when no server has answered. */
export type ServerRefusal = Refusal & { readonly status?: number };
export type ServerAnswer<T> = { readonly ok: true; readonly value: T } | ServerRefusal;

const isRefusal = (body: unknown): body is { readonly error: string } =>
  typeof body === 'object' && body !== null && 'error' in body && typeof body.error === 'string';

type BodyType = 'json' | 'text/plain';

async function request<T>(path: string, type: BodyType, patienceMs: number, body?: object): Promise<ServerAnswer<T>> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  try {
    const response = await fetch(`api/${path}`, { ...post, signal: giveUp.signal });
    // A large level may take longer than that to arrive.
    if (type !== 'json') clearTimeout(timer);
    const { status, headers } = response;
    const isOfType = headers.get('content-type')?.includes(type);
    const value: unknown = isOfType ? await (type === 'json' ? response.json() : response.text()) : undefined;
    if (isRefusal(value)) return { ...refuse(value.error), status };
    if (isOfType && response.ok) return ok(value as T);
    // A proxy answers so while its server is down. A plain web host says "not found", or sends the front page.
    return refuse(status >= 502 ? OUT_OF_REACH : NEEDS_A_SERVER);
  } catch {
    return refuse(OUT_OF_REACH);
  } finally {
    clearTimeout(timer);
  }
}

/** Reads the JSON at `api/PATH`, or posts `body` there. */
export const askServer = <T>(path: string, body?: object): Promise<ServerAnswer<T>> =>
  request(path, 'json', PATIENCE_MS, body);

/** Every local game also works from static files, so here no answer is no error: it gives undefined. */
export async function fetchFromServer<T>(path: string, type: BodyType = 'json'): Promise<T | undefined> {
  const answer = await request<T>(path, type, LOCAL_PATIENCE_MS);
  return answer.ok ? answer.value : undefined;
}

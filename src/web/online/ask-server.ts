import { ok, refuse, type Refusal } from '../../core/result.ts';

const PATIENCE_MS = 10_000;

const NEEDS_A_SERVER =
  'Online play needs a Coverdisk server, and this page came from plain files. Start one with "coverdisk serve".';
const OUT_OF_REACH = 'Online play needs a Coverdisk server, and none answers. Check your connection.';

/** `status` is that of the server's own refusal. There is none when no server has answered. */
export type ServerRefusal = Refusal & { readonly status?: number };
export type ServerAnswer<T> = { readonly ok: true; readonly value: T } | ServerRefusal;

const isRefusal = (body: unknown): body is { readonly error: string } =>
  typeof body === 'object' && body !== null && 'error' in body && typeof body.error === 'string';

/** Reads the JSON at `api/PATH`, or posts `body` there. */
export async function askServer<T>(path: string, body?: object): Promise<ServerAnswer<T>> {
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`api/${path}`, { ...post, signal: AbortSignal.timeout(PATIENCE_MS) });
    const { status, headers } = response;
    const json: unknown = headers.get('content-type')?.includes('json') ? await response.json() : undefined;
    if (isRefusal(json)) return { ...refuse(json.error), status };
    if (json !== undefined && response.ok) return ok(json as T);
    // A proxy answers so while its server is down. A plain web host says "not found", or sends the front page.
    return refuse(status >= 502 ? OUT_OF_REACH : NEEDS_A_SERVER);
  } catch {
    return refuse(OUT_OF_REACH);
  }
}

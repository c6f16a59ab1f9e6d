// Games and levels travel inside links, so sharing needs no server.
import { ok, refuse, type Result } from '../../core/result.ts';
import { parseJson } from '../../core/text/json.ts';

export const BROKEN_LINK = 'This link is cut short or damaged. Ask for it again.';

/** Compresses text into characters that are safe in an address. */
export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The reverse of `packText`. It stops at `limit` bytes, since a short link can unpack to gigabytes. */
export async function unpackText(packed: string, limit: number): Promise<Result<string>> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
    const parts: BlobPart[] = [];
    for (let size = 0; size <= limit;) {
      const { value } = await reader.read();
      if (!value) return ok(await new Blob(parts).text());
      parts.push(value);
      size += value.length;
    }
    await reader.cancel();
    return refuse('What this link holds is too large to open.');
  } catch {
    return refuse(BROKEN_LINK);
  }
}

export async function unpackJson(packed: string, limit: number): Promise<Result<unknown>> {
  const text = await unpackText(packed, limit);
  return text.ok ? parseJson(text.value) : text;
}

/** The whole address of a game's screen with this query. */
export const linkTo = (game: string, query: Readonly<Record<string, string>>): string =>
  new URL(`#/${game}?${new URLSearchParams(query).toString()}`, location.href).href;

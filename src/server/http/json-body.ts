import type { IncomingMessage } from 'node:http';
import { parseOwnJson } from '../../core/text/json.ts';
import { SERVER_LIMITS } from '../limits/limits.ts';
import { deny, type RouteVerdict } from './route.ts';

const { messageBytes } = SERVER_LIMITS;

/** Another site's page cannot send this content type without leave, which is never given. */
export function readJsonBody(request: IncomingMessage): Promise<RouteVerdict<unknown>> {
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
    return Promise.resolve(deny(415, 'Send this as application/json.'));
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= messageBytes) chunks.push(chunk);
      else resolve(deny(413, `This request is larger than ${messageBytes / 1024} KiB, which is the most allowed.`));
    });
    request.on('end', () => {
      const json = parseOwnJson(Buffer.concat(chunks));
      resolve(json.ok ? json : deny(400, json.why));
    });
    request.on('error', () => resolve(deny(400, 'This request was cut short.')));
  });
}

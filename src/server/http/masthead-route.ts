// GET /api/masthead: the name that the host has given the arcade, and their line of news.
import { LIMITS } from '../../core/limits.ts';
import { ok, refuse, type Result } from '../../core/result.ts';
import { decodeExactly } from '../../core/text/decode.ts';
import { printable } from '../../core/text/text.ts';
import { findAnyCase, readLimited } from '../../host/files.ts';
import type { MastheadText } from '../../protocol/masthead.ts';
import { jsonAnswer, type HttpRoute, type Site } from './route.ts';

export const NEWS_FILE = 'news.txt';
const LONGEST_ARCADE_NAME = 32;
const LONGEST_NEWS = 160;

function readLine(text: string, most: number): Result<string> {
  const line = text.trim().replaceAll('\t', ' ').normalize();
  const { length } = Array.from(line);
  if (/[\r\n\u2028\u2029]/.test(line)) return refuse('It must be one line.');
  if (printable(line) !== line) return refuse('It must be plain text, with no control codes.');
  return length > most ? refuse(`It may have at most ${most} characters, and has ${length}.`) : ok(line);
}

export const readArcadeName = (text: string): Result<string> => readLine(text, LONGEST_ARCADE_NAME);
export const readNews = (text: string): Result<string> => readLine(text, LONGEST_NEWS);

/** The file is read for each request, so the news changes with no restart. */
function newsInFile({ dataFolder, warn }: Site): string | undefined {
  const path = findAnyCase(dataFolder, NEWS_FILE);
  if (path === undefined) return undefined;
  const bytes = readLimited(path, LIMITS.otherFileBytes);
  const text = bytes.ok ? decodeExactly(bytes.value) : bytes;
  const news = text.ok ? readNews(text.value) : text;
  if (!news.ok) warn(`${path} is not shown. ${news.why}`);
  return news.ok ? news.value : undefined;
}

export function mastheadRoute(site: Site, { name = '', news = '' }: Partial<MastheadText>): HttpRoute {
  return {
    path: /^\/api\/masthead$/,
    answer: () => jsonAnswer({ name, news: newsInFile(site) ?? news } satisfies MastheadText),
  };
}

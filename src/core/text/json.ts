import { LIMITS, MEBIBYTE } from '../limits.ts';
import { ok, refuse, refuseLine, type Refusal, type Result } from '../result.ts';
import { decodeStrictly, NOT_TEXT } from './text.ts';

/** `JSON.parse` has no such limit, and spends gigabytes on a few megabytes of `[`. */
function isTooDeep(text: string): boolean {
  let [depth, isInString] = [0, false];
  for (let at = 0; at < text.length && depth <= LIMITS.jsonDepth; at++) {
    const char = text[at];
    if (char === '"') isInString = !isInString;
    else if (isInString) at += Number(char === '\\');
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > LIMITS.jsonDepth;
}

function complaintAbout(text: string): string {
  try {
    JSON.parse(text);
    return '';
  } catch (error) {
    return (error as Error).message;
  }
}

/** V8 gives no position for an unexpected token. It ends the shortest start of the text that has the same fault. */
function faultPosition(text: string, complaint: string): number | undefined {
  const isBadToken = (message: string): boolean => message.startsWith('Unexpected token');
  if (complaint.startsWith('Unexpected end')) return text.length;
  if (!isBadToken(complaint)) return Number(/at position (\d+)/.exec(complaint)?.[1]) || undefined;
  if (text.length > MEBIBYTE) return undefined;
  let [good, bad] = [0, text.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (isBadToken(complaintAbout(text.slice(0, middle)))) bad = middle;
    else good = middle;
  }
  return good;
}

function refusalOf(text: string, complaint: string): Refusal {
  if (text.includes('\0')) return NOT_TEXT;
  const slip = 'for a slip in its quotes, commas or brackets';
  const at = faultPosition(text, complaint);
  if (at === undefined) return refuse(`This is not valid JSON: look ${slip}.`);
  const lines = text.slice(0, at).split(/\r\n|\n|\r/);
  const cause = at >= text.length ? 'it ends too soon' : `look at column ${lines.at(-1)!.length + 1} ${slip}`;
  return refuseLine(lines.length, `This is not valid JSON: ${cause}.`);
}

export function parseJson(text: string): Result<unknown> {
  if (isTooDeep(text)) return refuse(`This JSON is nested deeper than the limit of ${LIMITS.jsonDepth} levels.`);
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return refusalOf(text.trimEnd(), (error as Error).message);
  }
}

/** For what Coverdisk itself writes and sends, which is always UTF-8. */
export function parseOwnJson(bytes: Uint8Array): Result<unknown> {
  const text = decodeStrictly(bytes);
  return text.ok ? parseJson(text.value) : text;
}

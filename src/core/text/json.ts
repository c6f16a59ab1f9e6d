import { ok, refuseLine, type Result } from '../result.ts';

const TOKEN = /\s*(?:[{}[\],:]|"(?:[^"\\\n\r]|\\.)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)/y;

/** Where the JSON goes wrong. Engines give a position for some faults only, and the rest are bad tokens. */
function faultPosition(text: string, error: unknown): number {
  const stated = /position (\d+)/.exec(String(error))?.[1];
  if (stated !== undefined) return Number(stated);
  let at = 0;
  let previous = '';
  for (TOKEN.lastIndex = 0; TOKEN.test(text); at = TOKEN.lastIndex) {
    const last = text[TOKEN.lastIndex - 1]!;
    if (',:['.includes(previous) && ']},:'.includes(last) && previous + last !== '[]') break;
    previous = last;
  }
  const rest = text.slice(at);
  return text.length - rest.trimStart().length;
}

export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    const body = text.trimEnd();
    const at = Math.min(faultPosition(body, error), body.length);
    const lines = body.slice(0, at).split(/\r\n|\n|\r/);
    const cause =
      at === body.length
        ? 'it ends too soon'
        : `look at column ${lines.at(-1)!.length + 1} for a slip in its quotes, commas or brackets`;
    return refuseLine(lines.length, `This is not valid JSON: ${cause}.`);
  }
}

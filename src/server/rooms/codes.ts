import { createHash, randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '../../protocol/rooms/roster.ts';

/** A code has no vowels, but a reader puts them in. These would be slurs or swearing. */
const OFFENSIVE = /RTRD|NGG|NGR|FGG|FGT|KKK|FCK|FKN|CNT|SHT|DCK|TWT|BTCH|SLT|WNK|SPZ|CHNK|XXX/;

/** `pick` gives a whole number below its argument. */
export function drawCode(pick: (below: number) => number = randomInt): string {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[pick(CODE_LETTERS.length)]).join('');
  return OFFENSIVE.test(code) ? drawCode(pick) : code;
}

/** The same on every server, and too long to guess. */
export const privateCode = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

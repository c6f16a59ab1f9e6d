// Reads an address as people pass it on: in a sentence, in brackets, or rewritten by a mail or chat program.
import { CODE_LENGTH, CODE_LETTERS } from '../../protocol/rooms/code.ts';

export type PageAddress = { readonly path: string; readonly query: URLSearchParams };

/** A bad escape stays as it is. A link that has been forwarded may be encoded more than once. */
function decoded(text: string): string {
  const once = new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('')!;
  return once === text ? text : decoded(once);
}

const withoutEnding = (text: string): string => text.replace(/(?<=^|[\p{L}\d])[^\p{L}\d]+$/u, '');

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** One that could never be a room's, such as "AAAA", is still a code. The server says that it has no such room. */
export const isRoomCode = (text: string): boolean => /^[A-Z]+$/.test(text) && text.length === CODE_LENGTH;

/** Finds the code in a link or a message, or as it was typed. */
export function findRoomCode(message: string): string | undefined {
  const text = decoded(message).normalize('NFKC');
  const linked = /[?&;]room=([^&?#]*)/i.exec(text)?.[1];
  // "http" and "html" have no vowel either.
  const words: string[] = (linked ?? text.replace(/\S+:\/\/\S*/g, '')).match(/[\p{L}\d]+/gu) ?? [];
  const upper = words.map((word) => word.toUpperCase());
  const likely = linked === undefined ? [...words, ...upper].find((word) => CODE.test(word)) : upper[0];
  return [likely ?? '', upper.join('')].find(isRoomCode);
}

/** The value as far as the sentence or the brackets round the link. A mail program may have broken it into lines. */
function tokenIn(value: string): string {
  const [first = '', ...rest] = decoded(value)
    .replace(/^[\s([{<"'“‘«]+/, '')
    .split(/[)\]}>"'”’»]/)[0]!
    .split(/\s+/);
  const prose = rest.findIndex((word) => !/^[\w-]*(\d|[a-z][A-Z]|[A-Z]{2})/.test(word));
  const token = first + rest.slice(0, prose < 0 ? undefined : prose).join('');
  // Packed text may end in "-" or "_".
  return token.replace(/(?<=[\w-])[^\p{L}\w-]+$/u, '');
}

const wordIn = (value: string): string => withoutEnding(tokenIn(value));

/** Any other field, such as a level's name, may hold any text. */
const FIELDS = new Map<string, (value: string) => string>([
  ['room', (value) => findRoomCode(`?room=${value}`) ?? value],
  ...['level', 'watch', 'race', 'beat'].map((name) => [name, tokenIn] as const),
  ...['deal', 'draw', 'rules', 'game', 'board', 'day', 'calendar'].map((name) => [name, wordIn] as const),
]);

export function readAddress(hash: string): PageAddress {
  const isEncoded = !hash.includes('=') || !hash.includes('?');
  const [path = '', ...fields] = (isEncoded ? decoded(hash) : hash).replace(/^#\/?/, '').split(/&amp;|[?&#](?!\d)/);
  const query = new URLSearchParams();
  for (const [field, value] of new URLSearchParams(fields.join('&'))) {
    const name = wordIn(field).toLowerCase();
    query.append(name, FIELDS.get(name)?.(value) ?? value);
  }
  return { path: withoutEnding(path).toLowerCase(), query };
}

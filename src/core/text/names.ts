// What makes a name, and when two are the same.
import { printable } from './text.ts';

export const LONGEST_NAME = 24;
export const NAMELESS = 'Guest';

/** Whether it is what a player is called who has given no name. */
export const isNameless = (name: string): boolean => name.replace(/ #\d+$/, '') === NAMELESS;

/** Letters and signs that draw nothing: Hangul's fillers, the empty braille cell, and the null notehead. */
const BLANK = /[\s\u115f\u1160\u3164\uffa0\u2800\u{1d159}]+/gu;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}]/gu;
/** Joiners and variation selectors shape Persian, Indic scripts and emoji. */
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}]/u;

/** What is shown of a name that was typed: no control codes, hidden letters, towers of accents or runs of spaces. */
export function cleanName(text: string): string {
  const seen = printable(text.replace(BLANK, ' '))
    .replace(UNSEEN, (char, at: number, all: string) => (SHAPING.test(char) && (all[at - 1] ?? '') > '~' ? char : ''))
    .normalize()
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
  const name = Array.from(seen.replace(/ +/g, ' ').trim()).slice(0, LONGEST_NAME).join('').trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name : '';
}

/** Cyrillic and Greek letters that look like Latin ones, as capitals or as small letters. */
const LOOKS_LIKE = new Map(
  'аa вb еe ѕs іi јj кk мm нh оo рp сc тt уy хx ԁd ԛq ԝw αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx'
    .split(' ')
    .map((pair) => [pair[0]!, pair[1]!]),
);

/** The same for names that a reader would take for each other. It is stored, so a change to it needs a migration. */
export function nameKey(name: string): string {
  const seen = printable(name.replace(BLANK, ' ')).replace(UNSEEN, '').normalize('NFKD');
  // By way of capitals, which make ß and ss the same.
  const small = seen.toLowerCase().toUpperCase().toLowerCase();
  return Array.from(small, (char) => LOOKS_LIKE.get(char) ?? char)
    .join('')
    .replace(/ +/g, ' ')
    .trim();
}

/** The games call their own players so, some with a number. */
export const isBotsName = (name: string): boolean =>
  /^(the|easy|medium|hard)?(computer|bot)$/.test(nameKey(name).replace(/\P{L}/gu, ''));

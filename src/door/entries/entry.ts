// An entry is what a sysop pastes into a BBS: a sentence that says where, then indented blocks.

export type Field = readonly [label: string, value: string];

/** The most characters that each BBS's editor takes in a command. Synchronet's directories have the same limit. */
const LONGEST = { Synchronet: 100, WWIV: 79 } as const;

export const indented = (text: string): string => text.replaceAll(/^(?=.)/gm, '    ');

export function form(fields: readonly Field[]): string {
  const width = Math.max(...fields.map(([label]) => label.length));
  return indented(fields.map(([label, value]) => `${label.padEnd(width)}  ${value}`).join('\n'));
}

export const entry = (...parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

/** A BBS cuts a long field with no word, so the sysop must hear of it here. */
export function lengthWarning(bbs: keyof typeof LONGEST, value: string, cure: string): string | undefined {
  const length = Buffer.byteLength(value);
  if (length <= LONGEST[bbs]) return undefined;
  return `Warning: ${bbs} takes ${LONGEST[bbs]} characters in a field, and this entry needs ${length}. ${cure}`;
}

export const enigmaMenu = (name: string): string =>
  `add this under "menus" in a menu file, and give a menu the action @menu:${name}.`;

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const DIST = join(import.meta.dirname, '../dist');
const read = (...path: string[]) => readFileSync(join(DIST, ...path), 'utf8');

/** A word that only each game's rules have. */
const RULES = { thirteenOut: 'canfield', pool: 'wrong-ball-first', sheep: 'sheepNumber' };
const rulesIn = (scripts: string[]) =>
  Object.entries(RULES).flatMap(([game, word]) => (scripts.some((script) => script.includes(word)) ? [game] : []));

test("the front page loads no game's rules", () => {
  const scripts = read('web', 'index.html').match(/assets\/[^"]+\.js/g)!;
  expect(rulesIn(scripts.map((path) => read('web', path)))).toEqual([]);
  const all = readdirSync(join(DIST, 'web/assets')).filter((name) => name.endsWith('.js'));
  expect(rulesIn(all.map((name) => read('web/assets', name)))).toEqual(Object.keys(RULES));
});

test("the door's first screen loads no rules of 13 Out, pool or Sheep", () => {
  const names = new Set(readdirSync(join(DIST, 'cli')).filter((name) => name.startsWith('coverdisk-door-')));
  for (const name of names) {
    for (const [, imported] of read('cli', name).matchAll(/(?:from|import)\s*"\.\/([^"]+)"/g)) names.add(imported!);
  }
  expect(names.size).toBeGreaterThan(1);
  expect(rulesIn([...names].map((name) => read('cli', name)))).toEqual([]);
});

import { readFileSync } from 'node:fs';
import Database from 'libsql';
import { doorPlayer, type Score } from '../score.ts';

/** Names that must stay text: in a page, a query and a terminal. */
export const AWKWARD_NAMES = [
  '<img src=x onerror=a()>',
  "'); drop table scores;--",
  '\x1b[2J\x1b]0;Title\x07Esc',
  'Zoë 🐑 $1 ? \\ "%s"',
];

export const marchDay = (number: number) => new Date(Date.UTC(2026, 2, number)).toISOString();

/** A UUID that ends in `tag`, which is up to twelve hexadecimal digits. */
export const idOf = (tag: string | number) => `00000000-0000-4000-8000-${String(tag).padStart(12, '0')}`;

/** The tags of these games, run together. */
export const tagsOf = (games: readonly ({ id: string } | undefined)[]) =>
  games.map((game) => game?.id.slice(24).replace(/^0+/, '')).join('');

export const scoreOf = (tag: string | number, name: string, score: number, more: Partial<Score> = {}): Score => ({
  id: idOf(tag),
  board: 'peanuts',
  player: doorPlayer('Harbour Lights', name),
  name,
  score,
  durationMs: 900,
  endedAt: marchDay(1),
  record: { format: 1, game: 'peanuts', engine: 1, setup: { deal: 1 }, moves: [] },
  ...more,
});

/** A frame of pool that counts for the ratings alone. */
export const frameOf = (tag: string | number, name: string, loser: string, more: Partial<Score> = {}) => ({
  ...scoreOf(tag, name, 0, { board: '8ball/no-points', player: `web:${name}` }),
  record: { format: 1 as const, game: '8ball', engine: 1, setup: { rack: 1 }, moves: [] },
  ...more,
  loser: { player: `web:${loser}`, name: loser },
});

/** Four games, in the layout of the first release. */
export function writeVersionOne(path: string): void {
  const database = new Database(path);
  database.exec(readFileSync(new URL('version-1.sql', import.meta.url), 'utf8'));
  database.close();
}

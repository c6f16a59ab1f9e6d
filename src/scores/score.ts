import type { GameRecord } from '../core/rules/record.ts';

/** One finished, ranked game. */
export type Score = {
  /** A UUID, made when the game ends, so that a score that is sent twice is kept once. */
  readonly id: string;
  /** The table that it competes on. */
  readonly board: string;
  /** Who played, as a key that starts with its kind, such as `door:`. It is never shown. */
  readonly player: string;
  readonly name: string;
  readonly score: number;
  readonly durationMs: number;
  /** In UTC, as `toISOString` writes it, so that text order is time order. */
  readonly endedAt: string;
  /** Only in a ranked try at a daily deal: the deal's date in UTC, such as `2026-03-14`. */
  readonly day?: string;
  /** Only in a frame of pool that counts for the ratings: whom `player` beat. */
  readonly loser?: { readonly player: string; readonly name: string };
  readonly record: GameRecord;
};

/** A line of a table. */
export type RankedScore = Omit<Score, 'record'>;

export const isScoreId = (text: string): boolean => /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);

export const DOOR_PREFIX = 'door:';

/** A caller is their name on one BBS, so boards that share a database keep their callers apart. */
export function doorPlayer(bbs: string, name: string): string {
  const part = (text: string): string => text.normalize().toLowerCase().replace(/[%/]/g, encodeURIComponent);
  return `${DOOR_PREFIX}${part(bbs)}/${part(name)}`;
}

// A "Beat my game" link, `#/GAME?beat=…`. It holds the sender's name and whole game, which a friend then plays against.
import * as z from 'zod/mini';
import { MEBIBYTE } from '../../core/limits.ts';
import { explain, ok, refuse, type Result } from '../../core/result.ts';
import type { Game } from '../../core/rules/game.ts';
import { parseRecord, type GameRecord } from '../../core/rules/record.ts';
import { replay } from '../../core/rules/replay.ts';
import { cleanName } from '../../core/text/names.ts';
import { BROKEN_LINK, linkTo, packText, unpackJson } from './links.ts';

export const BEAT_FIELD = 'beat';

/** Mail and chat programs cut a longer link. */
const LONGEST_PACKED = 32_000;
const MOST_BYTES = MEBIBYTE / 2;
export const UNNAMED_SENDER = 'Your friend';

export type Ghost<Setup = unknown, State = unknown, Move = unknown> = {
  /** Never empty. */
  readonly name: string;
  /** It is known to replay, and `state` is where it ends. */
  readonly record: GameRecord<Setup, Move>;
  readonly state: State;
  /** It was played with no undo and no hint, in a game where that is a choice. */
  readonly isStrict: boolean;
};

const contents = z.object({ name: z.string(), record: z.unknown(), isStrict: z.optional(z.boolean()) });

/** Makes the value of `beat`, for a game whose record is too long to send. */
export type GhostPacker = (name: string) => Promise<Result<string>>;

export const packGhost = (name: string, record: GameRecord, isStrict?: boolean): Promise<Result<string>> =>
  packToFit({ name, isStrict, record: { ...record, names: undefined, at: record.at?.map(Math.round) } });

export async function packToFit(ghost: object): Promise<Result<string>> {
  const text = JSON.stringify(ghost);
  const packed = await packText(text);
  const fits = packed.length <= LONGEST_PACKED && new Blob([text]).size <= MOST_BYTES;
  return fits ? ok(packed) : refuse('This game is too long to fit in a link.');
}

/** `screen` is the game in the address, which a mode's record does not name. */
export async function beatLink(
  screen: string,
  name: string,
  game: GameRecord | GhostPacker,
  isStrict?: boolean,
): Promise<Result<string>> {
  const packed = await (typeof game === 'function' ? game(name) : packGhost(name, game, isStrict));
  return packed.ok ? ok(linkTo(screen, { [BEAT_FIELD]: packed.value })) : packed;
}

/**
 * Reads the value of `beat`. `games` are those that the screen can play against. A game whose moves are slow to replay
 * gives `mostMoves`, so that no link can hold up the page.
 */
export async function unpackGhost<Setup, State, Move>(
  packed: string,
  games: readonly [Game<Setup, State, Move>, ...Game<Setup, State, Move>[]],
  mostMoves = Infinity,
): Promise<Result<Ghost<Setup, State, Move>>> {
  const json = await unpackJson(packed, MOST_BYTES);
  if (!json.ok) return json;
  const { data } = contents.safeParse(json.value);
  if (!data) return refuse(BROKEN_LINK);
  const record = parseRecord(data.record);
  if (record.ok && record.value.moves.length > mostMoves) return refuse('The game in this link is too long to open.');
  const replayed = record.ok
    ? replay(games.find(({ id }) => id === record.value.game) ?? games[0], record.value)
    : record;
  if (!replayed.ok) return refuse(explain(replayed, 'The game in this link'));
  return ok({ name: cleanName(data.name) || UNNAMED_SENDER, isStrict: data.isStrict ?? false, ...replayed.value });
}

// Sheep's "Beat my game" link. It holds a track in place of the record, which is twenty times too long for a chat.
import * as z from 'zod/mini';
import { LIMITS } from '../../../core/limits.ts';
import { explain, ok, refuse, type Result } from '../../../core/result.ts';
import { LAST_TICK } from '../../../core/rules/ticks.ts';
import { cleanName } from '../../../core/text/names.ts';
import { SHEEP_BOT_LEVELS, type SheepBotLevel } from '../../../games/sheep/bots/bot.ts';
import { BUILT_IN_LEVELS } from '../../../games/sheep/built-in-levels.ts';
import { parseSetup, type SheepSetup } from '../../../games/sheep/setup.ts';
import { markCountOf, STEPS_TO_A_SQUARE, type Track } from '../../../games/sheep/track.ts';
import { packToFit, UNNAMED_SENDER } from '../../share/ghost.ts';
import { BROKEN_LINK, unpackJson } from '../../share/links.ts';

export type SheepGhost = {
  /** Never empty, once it has been read from a link. */
  readonly name: string;
  readonly setup: SheepSetup;
  readonly levelName: string;
  /** By player. The sender's seat, which the friend takes, is null. */
  readonly bots: readonly (SheepBotLevel | null)[];
  readonly track: Track;
};

const contents = z.object({
  name: z.string(),
  /** A built-in level is only named. */
  setup: z.record(z.string(), z.unknown()),
  levelName: z.string(),
  bots: z.array(z.nullable(z.literal(SHEEP_BOT_LEVELS))),
  lastTick: z.int().check(z.gte(0), z.lte(LAST_TICK)),
  falls: z.array(z.int().check(z.gte(0))),
  points: z.array(z.int32()),
  x: z.string(),
  y: z.string(),
});

const changesOf = (values: readonly number[]): number[] => values.map((value, at) => value - (values[at - 1] ?? 0));

function totalsOf(changes: readonly number[]): number[] {
  let total = 0;
  return changes.map((change) => (total += change));
}

/** The first character after the backslash, which JSON would double. */
const FIRST_CODE = 0x5d;

/** A craft's speed changes little from mark to mark. With a character for each change, few characters are common. */
const toText = (places: readonly number[]): string =>
  changesOf(changesOf(places.map((place) => place * STEPS_TO_A_SQUARE)))
    .map((change) => String.fromCharCode(FIRST_CODE + (change < 0 ? -2 * change - 1 : 2 * change)))
    .join('');

function fromText(text: string): number[] {
  const codes = text.split('').map((character) => character.charCodeAt(0) - FIRST_CODE);
  const changes = codes.map((code) => (code % 2 === 0 ? code / 2 : -(code + 1) / 2));
  return totalsOf(totalsOf(changes)).map((steps) => steps / STEPS_TO_A_SQUARE);
}

export function packSheepGhost({ name, setup, levelName, bots, track }: SheepGhost): Promise<Result<string>> {
  const { marks, falls, lastTick } = track;
  const builtIn = BUILT_IN_LEVELS.find(({ text }) => text === setup.level);
  return packToFit({
    name,
    setup: { ...setup, level: builtIn ? undefined : setup.level },
    levelName: builtIn?.name ?? levelName,
    bots: [...bots],
    lastTick,
    falls: changesOf(falls),
    points: changesOf(marks.map(({ score }) => score)),
    x: toText(marks.map(({ x }) => x)),
    y: toText(marks.map(({ y }) => y)),
  } satisfies z.infer<typeof contents>);
}

export async function unpackSheepGhost(packed: string): Promise<Result<SheepGhost>> {
  const json = await unpackJson(packed, LIMITS.levelBytes);
  if (!json.ok) return json;
  const { data } = contents.safeParse(json.value);
  if (!data) return refuse(BROKEN_LINK);
  const { levelName, bots, lastTick } = data;
  const level = data.setup.level ?? BUILT_IN_LEVELS.find(({ name }) => name === levelName)?.text;
  if (level === undefined) return refuse('This link needs a level that is newer than this version: update Coverdisk.');
  const setup = parseSetup({ ...data.setup, level });
  if (!setup.ok) return refuse(explain(setup, 'The game in this link'));

  const [xs, ys, scores] = [fromText(data.x), fromText(data.y), totalsOf(data.points)];
  const isWhole = [xs, ys, scores].every(({ length }) => length === markCountOf(lastTick));
  const isSeated = bots.length === setup.value.players && bots.filter((bot) => bot === null).length === 1;
  if (!isWhole || !isSeated) return refuse(BROKEN_LINK);
  const marks = scores.map((score, at) => ({ x: xs[at]!, y: ys[at]!, score }));
  const track = { marks, falls: totalsOf(data.falls), lastTick };
  return ok({ name: cleanName(data.name) || UNNAMED_SENDER, setup: setup.value, levelName, bots, track });
}

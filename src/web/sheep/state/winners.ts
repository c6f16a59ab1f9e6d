// Each level's table of its winners' scores.
import * as z from 'zod/mini';
import type { Outcome } from '../../../core/rules/rules.ts';
import { mergeByKey } from '../../../core/storage/merge-by-key.ts';
import type { Level } from '../../../games/sheep/level.ts';
import { keptSignal } from '../../storage/storage.ts';
import { mergeWins, ranked, type Win } from './ranking.ts';
import { isBot, KIND_NAMES, namesOf, type SheepSeat } from './seats.ts';

const tables = keptSignal({
  key: 'sheep.winners',
  label: "tables of Sheep's winners",
  schema: z.record(
    z.string(),
    z.array(z.object({ name: z.string(), isBot: z.boolean(), score: z.number(), date: z.string() })),
  ),
  fallback: {},
  merge: (here, incoming) => mergeByKey(here, incoming, mergeWins),
});

/** A table belongs to the level's squares and bubbles, so a renamed level keeps it and an edited one starts afresh. */
function keyOf({ width, height, bubbles, cells }: Level): string {
  let hash = 0x811c9dc5;
  for (const cell of cells) hash = Math.imul(hash ^ cell, 0x01000193);
  return `${width}x${height}x${bubbles}-${(hash >>> 0).toString(16)}`;
}

export const winnersOn = (level: Level): readonly Win[] => tables.value[keyOf(level)] ?? [];

function winsOf(seats: readonly SheepSeat[], { winners, scores }: Outcome): Omit<Win, 'date'>[] {
  return winners.map((player) => {
    const { kind } = seats[player]!;
    return {
      name: isBot(kind) ? KIND_NAMES[kind] : namesOf(seats)[player]!,
      isBot: isBot(kind),
      score: scores[player]!,
    };
  });
}

export function enterWinners(level: Level, seats: readonly SheepSeat[], outcome: Outcome): void {
  const wins = winsOf(seats, outcome).map((win) => ({ ...win, date: new Date().toISOString() }));
  tables.value = { ...tables.peek(), [keyOf(level)]: ranked([...winnersOn(level), ...wins]) };
}

/** The place of a game's winners in the table, from 1, or undefined if they have none. */
export function placeOf(level: Level, seats: readonly SheepSeat[], outcome: Outcome): number | undefined {
  const wins = winsOf(seats, outcome);
  const isTheirs = (win: Win): boolean => wins.some(({ name, score }) => name === win.name && score === win.score);
  return winnersOn(level).findLastIndex(isTheirs) + 1 || undefined;
}

/** No level's key is a word. */
const TRIALS = 'trials';

/** Each has its level for a name. */
export const bestTrials = (): readonly Win[] => tables.value[TRIALS] ?? [];

/** A day keeps only its best, so noting a trial again changes nothing. */
export function enterTrial(day: string, levelName: string, score: number): void {
  // With no zone, it is shown as that date wherever the reader is.
  const date = `${day}T12:00`;
  const [trials, trial] = [bestTrials(), { name: levelName, isBot: false, score, date }];
  if (trials.some((other) => other.date === date && other.score >= score)) return;
  tables.value = { ...tables.peek(), [TRIALS]: ranked([...trials.filter((other) => other.date !== date), trial]) };
}

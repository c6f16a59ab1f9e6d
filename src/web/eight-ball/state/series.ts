// Pool keeps three series, so that a match, a ladder match and Practice never replace each other.
import * as z from 'zod/mini';
import { oneOf, parseWith, wholeNumber } from '../../../core/parse.ts';
import { newSeries, withGame, type Series } from '../../../core/series.ts';
import { formerGameParser, seriesSlot } from '../../../core/storage/series-slot.ts';
import type { FormerKeys } from '../../../core/storage/slot.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import { OPPONENT_LEVELS, type OpponentLevel } from '../../../games/eight-ball/opponent/levels.ts';
import { isRung, RUNGS, type Rung } from '../../../games/eight-ball/opponent/rungs.ts';
import { RULE_NAMES, type RuleName } from '../../../games/eight-ball/referee/rule-sets.ts';
import type { PoolSetup } from '../../../games/eight-ball/setup.ts';
import { KeptSeries } from '../../storage/kept-series.ts';
import { RIVALS } from '../ladder/rivals.ts';
import type { PoolRecord } from './records.ts';
import { shownName, type PoolPlayer } from './seats.ts';
import { settings } from './settings.ts';

/** `at` is when it began, in milliseconds. */
type RaceTerms = { readonly id: string; readonly at: number; readonly raceTo: number };

type PoolFormat = {
  readonly rules: RuleName;
  /** Practice or the ladder has it while it is on the table in place of the match. */
  readonly isOpen?: boolean;
  /** A ladder match has an end. Other matches go on for as long as the players like. */
  readonly race?: RaceTerms;
  /** Practice: the records of the tables that this one has replaced, oldest first. Each is read when it is wanted. */
  readonly earlier?: readonly unknown[];
};
export type PoolSeries = Series<PoolPlayer, PoolFormat, PoolSetup, PoolMove>;

export const newMatch = (names: readonly string[], level: OpponentLevel | null, rules: RuleName): PoolSeries =>
  newSeries(
    [
      { name: names[0] ?? '', level: null },
      { name: names[1] ?? '', level },
    ],
    { rules },
  );

const newPractice = (rules: RuleName): PoolSeries => newSeries([{ name: '', level: null }], { rules, isOpen: true });

export function newRace(name: string, rung: Rung, rules: RuleName): PoolSeries {
  const race = { id: Math.random().toString(36).slice(2), at: Date.now(), raceTo: RIVALS[rung].raceTo };
  const players = [
    { name, level: null },
    { name: '', level: rung },
  ];
  return newSeries(players, { rules, race });
}

/** How a ladder match stands. `won` and `lost` are the player's frames. */
export type LadderRace = RaceTerms & {
  readonly rung: Rung;
  readonly rules: RuleName;
  readonly won: number;
  readonly lost: number;
  readonly isOver: boolean;
};

export function raceIn({
  players,
  format: { race, rules },
  tally: [won = 0, lost = 0],
}: PoolSeries): LadderRace | undefined {
  const rung = players[1]?.level;
  if (!race || !isRung(rung)) return undefined;
  return { ...race, rung, rules, won, lost, isOver: Math.max(won, lost) >= race.raceTo };
}

/** Players take turns to break, except in the manual's 1 Player: "The computer will let you go first". */
const seatsAfter = ({ players, format }: PoolSeries, frames: number): number[] =>
  (players[1]?.level === null || format.race) && frames % 2 === 1 ? [1, 0] : [...players.keys()];

const framesIn = ({ tally }: PoolSeries): number => tally.reduce((sum, wins) => sum + wins, 0);

/** Writes the players' names into the current frame's record, in the order that they sit. */
export function named(series: PoolSeries): PoolSeries {
  const { players, current } = series;
  if (!current || players.length === 1) return series;
  const names = current.seats.map((index) => shownName(players[index!]!, index!));
  return { ...series, current: { ...current, record: { ...current.record, names } } };
}

export const withFrame = (series: PoolSeries, record: PoolRecord): PoolSeries =>
  named(withGame(series, record, seatsAfter(series, framesIn(series))));

const level = z.nullable(oneOf('level', OPPONENT_LEVELS));
const rules = oneOf('rules', RULE_NAMES);
const player = z.object({ name: z.string(), level });
const format = z.object({ rules, isOpen: z.optional(z.boolean()), earlier: z.optional(z.array(z.unknown())) });
const frames = wholeNumber('tally', 0);

const formerScore = z.object({
  mode: z.string(),
  tally: z.tuple([frames, frames]),
  computer: z._default(level, null),
  rules: z._default(rules, '1991'),
});

const former: FormerKeys = {
  keys: ['8ball.game', '8ball.match'],
  convert(read) {
    const game = read('8ball.game', formerGameParser(eightBall))?.game;
    const score = read('8ball.match', (data) => parseWith(formerScore, data));
    const names = read('8ball.options', (data) => parseWith(z.object({ names: z.array(z.string()) }), data))?.names;
    const [frame, layout] = game?.record.setup.mode === 'practice' ? [undefined, game] : [game, undefined];
    // The first release stored no score until it differed from a new match against the easy computer.
    const { computer = 'easy', tally = [0, 0], rules = '1991' } = score ?? {};
    const match = { ...newMatch(names ?? [], computer, frame?.record.setup.rules ?? rules), tally };
    const seats = seatsAfter(match, framesIn(match) - (frame?.winners?.length ?? 0));
    return {
      '8ball.series': (frame || score?.mode === 'match') && named({ ...match, current: frame && { ...frame, seats } }),
      '8ball.practice': layout && { ...newPractice(layout.record.setup.rules), current: { ...layout, seats: [0] } },
    };
  },
};

export const match: KeptSeries<PoolSeries> = new KeptSeries<PoolSeries>(
  { ...seriesSlot(eightBall, { players: z.array(player).check(z.length(2)), format }), former },
  () => newMatch(settings.peek().names, 'easy', '1991'),
);

export const practice: KeptSeries<PoolSeries> = new KeptSeries<PoolSeries>(
  {
    ...seriesSlot(eightBall, { players: z.array(player).check(z.length(1)), format }),
    key: '8ball.practice',
    label: '8 Ball practice table',
    former,
  },
  () => newPractice(settings.peek().rules),
);

export const LONGEST_RACE = 99;

const terms = z.object({ id: z.string(), at: wholeNumber('at', 0), raceTo: wholeNumber('raceTo', 1, LONGEST_RACE) });
const ladderSlot = seriesSlot(eightBall, {
  players: z.tuple([z.extend(player, { level: z.null() }), z.extend(player, { level: oneOf('level', RUNGS) })]),
  format: z.extend(format, { race: terms }),
});

export const ladder: KeptSeries<PoolSeries> = new KeptSeries<PoolSeries>(
  { ...ladderSlot, key: '8ball.ladder', label: '8 Ball ladder match' },
  () => newRace(settings.peek().names[0], 'rung1', settings.peek().rules),
);

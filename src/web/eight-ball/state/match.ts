// Which frame is on the table at this screen: one of the match, one of the ladder, or Practice.
import { unwrap } from '../../../core/result.ts';
import { newRecord, parseRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { LocalSession } from '../../../core/session/local-session.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import type { Rung } from '../../../games/eight-ball/opponent/rungs.ts';
import type { RuleName } from '../../../games/eight-ball/referee/rule-sets.ts';
import type { PoolSetup } from '../../../games/eight-ball/setup.ts';
import { pageTimers } from '../../app/timers.ts';
import type { KeptSeries } from '../../storage/kept-series.ts';
import { storage } from '../../storage/storage.ts';
import { ask } from '../../ui/question.tsx';
import { enterResult, ladderMatches } from '../ladder/kept-results.ts';
import { highestOpen } from '../ladder/results.ts';
import { RIVALS } from '../ladder/rivals.ts';
import { lastShotIn } from './records.ts';
import {
  ladder,
  match,
  named,
  newMatch,
  newRace,
  practice,
  raceIn,
  withFrame,
  type PoolSeries,
  type LadderRace,
} from './series.ts';
import { change, settings } from './settings.ts';
import { TableState } from './table-state.ts';

/** The manual's three. */
export type PlayMode = 'practice' | 'one-player' | 'two-player';

export type LocalFrame = {
  readonly session: LocalSession<PoolSetup, PoolFrame, PoolMove, PoolFrame>;
  readonly state: TableState;
  readonly series: KeptSeries<PoolSeries>;
};

const END_MATCH = { title: 'End your match?', text: 'The frame and the score will be lost.', yes: 'End the match' };
const RACK_SEEDS = 2 ** 31;
/** How many replaced Practice tables Undo can bring back. */
const TABLES_KEPT = 20;

/** Those that may be on the table in place of the match. */
const STAND_INS = [practice, ladder];

const isOpen = (series: KeptSeries<PoolSeries>): boolean => Boolean(storage.peek(series.slot)?.format.isOpen);
const markedOpen = (value: PoolSeries, mark: true | undefined): PoolSeries => ({
  ...value,
  format: { ...value.format, isOpen: mark },
});

export function closeFrame(): void {
  for (const series of [match, ...STAND_INS]) series.close();
}

/** A win is saved at the strike, so leaving while the balls still roll does not undo a defeat. */
function putOnTable(series: KeptSeries<PoolSeries>, value: PoolSeries): LocalFrame {
  closeFrame();
  for (const left of STAND_INS) if (left !== series && isOpen(left)) left.save(markedOpen(left.open(), undefined));
  const { record, elapsed, seats } = value.current!;
  const options = { timers: pageTimers, allowUndo: series === practice, elapsed };
  const session = unwrap(LocalSession.resume(eightBall, record, options));
  series.play(series === match ? value : markedOpen(value, true), session);
  if (series === ladder) {
    const enterIfOver = (): void => ladder.value.current!.winners && enterResult(ladder.value);
    enterIfOver();
    session.subscribe(enterIfOver);
  }
  const isComputers = ({ standing }: PoolFrame): boolean => Boolean(value.players[seats[standing.turn]!]?.level);
  const state = new TableState(session, () => pageTimers.now(), isComputers);
  state.lastShot.value = lastShotIn(record);
  session.subscribe(({ played }) => {
    if (!played) state.lastShot.value = lastShotIn(session.record());
  });
  return { session, state, series };
}

const hasMoves = (value: PoolSeries): boolean => Boolean(value.current?.record.moves.length);
/** Whether there is more on the table than an untouched rack. */
const hasLayout = (value: PoolSeries): boolean => hasMoves(value) || 'balls' in (value.current?.record.setup ?? {});

function withTableKept(value: PoolSeries): PoolSeries {
  if (!hasLayout(value)) return value;
  const earlier = [...(value.format.earlier ?? []), value.current!.record].slice(-TABLES_KEPT);
  return { ...value, format: { ...value.format, earlier } };
}

function begin(series: KeptSeries<PoolSeries>, value: PoolSeries, setup: object): LocalFrame {
  const record = newRecord(eightBall, unwrap(eightBall.parseSetup(setup)));
  return putOnTable(series, withFrame(series === practice ? withTableKept(value) : value, record));
}

const practiceUnder = (rules: RuleName, value: PoolSeries = practice.open()): PoolSeries => ({
  ...value,
  format: { ...value.format, rules },
});

/** The Practice table that the present one replaced. A record that is damaged is passed over. */
export function earlierTable(): LocalFrame {
  const { value } = practice;
  const earlier = [...(value.format.earlier ?? [])];
  const rest = { ...value, format: { ...value.format, earlier } };
  while (earlier.length > 0) {
    const parsed = parseRecord(earlier.pop());
    const replayed = parsed.ok ? replay(eightBall, parsed.value) : parsed;
    if (!replayed.ok) continue;
    const { record } = replayed.value;
    return putOnTable(practice, withFrame(practiceUnder(record.setup.rules, rest), record));
  }
  return putOnTable(practice, rest);
}

/** A new rack. */
export function nextFrame(series: KeptSeries<PoolSeries>, value: PoolSeries = series.value): LocalFrame {
  const mode = series === practice ? 'practice' : 'match';
  return begin(series, value, { mode, rules: value.format.rules, rack: Math.floor(Math.random() * RACK_SEEDS) });
}

/** The frame as it was left. One that is over shows its result. */
function reopen(series: KeptSeries<PoolSeries>): LocalFrame {
  const value = series.open();
  return (value.current ? putOnTable : nextFrame)(series, value);
}

export const ownFrame = (): LocalFrame => reopen(STAND_INS.find(isOpen) ?? match);

const isUnderWay = (value: PoolSeries): boolean => hasMoves(value) || value.tally.some(Boolean);

/** The match that waits while something else is on the table, if there is anything to go back to. */
export function waitingMatch(): { readonly mode: PlayMode; readonly tally: readonly number[] } | undefined {
  const saved = storage.peek(match.slot);
  if (!saved || !isUnderWay(saved)) return undefined;
  return { mode: saved.players[1]!.level ? 'one-player' : 'two-player', tally: saved.tally };
}

/** What a choice in the main menu leads to. It is undefined if the player would rather keep their match. */
export async function enterMode(mode: PlayMode): Promise<LocalFrame | undefined> {
  const { names, level, rules } = settings.peek();
  if (mode === 'practice') {
    const value = practiceUnder(rules);
    return hasLayout(value) ? reopen(practice) : nextFrame(practice, value);
  }
  if (!match.isPlaying && waitingMatch()?.mode === mode) return reopen(match);
  if (isUnderWay(match.isPlaying ? match.value : match.open()) && !(await ask(END_MATCH))) return undefined;
  return nextFrame(match, newMatch(names, mode === 'one-player' ? level : null, rules));
}

/** The ladder match that has begun and is not over, if there is one. */
export function waitingRace(): LadderRace | undefined {
  const value = ladder.isPlaying ? ladder.value : storage.peek(ladder.slot);
  const race = value && isUnderWay(value) ? raceIn(value) : undefined;
  if (!race) return undefined;
  // It may have been finished in another browser, whose results have since come here.
  const { won = 0, lost = 0 } = ladderMatches.peek()[race.id] ?? {};
  return race.isOver || Math.max(won, lost) >= race.raceTo ? undefined : race;
}

/** A new ladder match. It is undefined if the player would rather keep the one that they are in. */
export async function startRace(rung: Rung): Promise<LocalFrame | undefined> {
  const waiting = waitingRace();
  const text = `Your match with ${RIVALS[waiting?.rung ?? rung].name} will count as a defeat.`;
  if (waiting && !(await ask({ title: 'Give up the match?', text, yes: 'Give up' }))) return undefined;
  const before = ladder.isPlaying ? ladder.value : ladder.open();
  if (waiting && raceIn(before)?.id === waiting.id) enterResult(before, true);
  const { names, rules } = settings.peek();
  return nextFrame(ladder, newRace(names[0], rung, rules));
}

/** What choosing a rival leads to: the match that waits with them, or a new one. */
export const enterRace = async (rung: Rung): Promise<LocalFrame | undefined> =>
  waitingRace()?.rung === rung ? reopen(ladder) : startRace(rung);

export const matchFrame = (): LocalFrame => reopen(match);

/** The ladder match that waits, or else a new one with the highest rival who will play. */
export function ladderFrame(): LocalFrame {
  if (waitingRace()) return reopen(ladder);
  ladder.open();
  const { names, rules } = settings.peek();
  return nextFrame(ladder, newRace(names[0], highestOpen(ladderMatches.peek()), rules));
}

export const practiseFrom = ({ rules, table, balls }: PoolFrame): LocalFrame =>
  begin(practice, practiceUnder(rules), { mode: 'practice', rules, table, balls });

export const nameToEdit = (index: 0 | 1): string =>
  match.isPlaying ? match.value.players[index]!.name : settings.value.names[index];

/** The name is for this match and for later ones. */
export function renamePlayer(index: 0 | 1, name: string): void {
  change({ names: index === 0 ? [name, nameToEdit(1)] : [nameToEdit(0), name] });
  const renamed = (value: PoolSeries): PoolSeries =>
    named({ ...value, players: value.players.with(index, { ...value.players[index]!, name }) });
  match.save(renamed(match.isPlaying ? match.value : match.open()));
  if (index === 0 && ladder.isPlaying) ladder.save(renamed(ladder.value));
}

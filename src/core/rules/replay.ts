import type { Game, Report } from './game.ts';
import type { GameRecord } from './record.ts';
import { ok, refuse, type Result } from '../result.ts';
import { quote } from '../text/text.ts';

type Replayed<Setup, State, Move> = {
  /** The same record, now known to be legal, with every default filled in. */
  readonly record: GameRecord<Setup, Move>;
  readonly state: State;
};

/** Plays a record from its start. A refusal of a move carries the move's index. */
export function replay<Setup, State, Move>(
  game: Game<Setup, State, Move>,
  record: GameRecord,
  onMove?: (before: State, move: Move, after: State) => void,
): Result<Replayed<Setup, State, Move>> {
  if (record.game !== game.id) return refuse(`This is a record of ${quote(record.game)}, not of ${game.title}.`);
  const rules = game.engines[record.engine - 1];
  if (!rules) {
    return refuse(
      `This record needs engine ${record.engine} of ${game.title}, which is newer than this version: update Coverdisk.`,
    );
  }
  const setup = game.parseSetup(record.setup);
  if (!setup.ok) return setup;

  let state = rules.start(setup.value);
  const moves: Move[] = [];
  for (const [index, raw] of record.moves.entries()) {
    const move = game.parseMove(raw);
    if (!move.ok) return { ...move, move: index };
    const next = rules.play(state, move.value);
    if (!next.ok) return { ...next, move: index };
    onMove?.(state, move.value, next.value);
    moves.push(move.value);
    state = next.value;
  }
  return ok({ record: { ...record, setup: setup.value, moves }, state });
}

type Verdict = {
  readonly report: Report;
  readonly sentence: string;
  readonly trace: readonly object[] | undefined;
};

/** Replays a record and reports where it ends. A game with no trace of its own lists the position after each move. */
export function verdictOn(game: Game, record: GameRecord, { withTrace = false } = {}): Result<Verdict> {
  const trace: object[] = [];
  const note = (before: unknown, move: unknown, after: unknown): void => {
    for (const entry of game.trace?.(before, move, after) ?? [game.report(after)]) trace.push(entry);
  };
  const replayed = replay(game, record, withTrace ? note : undefined);
  if (!replayed.ok) return replayed;
  const { state } = replayed.value;
  return ok({ report: game.report(state), sentence: game.describe(state), trace: withTrace ? trace : undefined });
}

// A friend's game from a "Beat my game" link, as it stood at each moment.
import { ok, unwrap, type Result } from '../../../core/result.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import type { PatienceGame } from '../../../games/patience/game.ts';
import type { Table } from '../../../games/patience/table.ts';
import { unpackGhost } from '../../share/ghost.ts';
import type { GameSummary } from '../../share/verdict.ts';
import { summaryOn } from '../ui/game-summary.ts';

/** Many times the moves of any real game. */
const MOST_MOVES = 20_000;

export type CardGhost<Setup> = {
  /** The link's value, which tells one ghost from another. */
  readonly packed: string;
  readonly name: string;
  readonly setup: Setup;
  readonly isStrict: boolean;
  readonly end: GameSummary;
  /** For a reading of the game's clock. */
  tableAt(ms: number): Table;
  summaryAt(ms: number): GameSummary;
};

export async function openCardGhost<Setup>(
  game: PatienceGame<Setup>,
  packed: string,
): Promise<Result<CardGhost<Setup>>> {
  const ghost = await unpackGhost(packed, [game], MOST_MOVES);
  if (!ghost.ok) return ghost;
  const { name, record, isStrict } = ghost.value;
  const log = unwrap(GameLog.resume(game, record));
  const tableAt = (ms: number): Table =>
    log.rules.view(log.stateAfter(log.steps.findLastIndex(({ at }) => at <= ms) + 1));
  const summaryAt = (ms: number): GameSummary => summaryOn(tableAt(ms), log.steps.at(-1)?.at ?? 0);
  return ok({ packed, name, setup: record.setup, isStrict, end: summaryAt(Infinity), tableAt, summaryAt });
}

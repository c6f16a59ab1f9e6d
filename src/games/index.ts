import type { Game } from '../core/rules/game.ts';
import { parseRecord, type GameRecord } from '../core/rules/record.ts';
import { ok, refuse, type Result } from '../core/result.ts';
import { listOf, quote } from '../core/text/text.ts';
import { clearance } from './eight-ball/clearance/game.ts';
import { eightBall } from './eight-ball/game.ts';
import { killer } from './eight-ball/killer/game.ts';
import { peanuts } from './peanuts/game.ts';
import { peanutsRace } from './peanuts/race/game.ts';
import { sheep } from './sheep/game.ts';
import { hasPartyRules, partySheep } from './sheep/party/game.ts';
import { thirteenOut } from './thirteen-out/game.ts';

export const GAMES: readonly Game[] = [peanuts, thirteenOut, eightBall, sheep, killer, peanutsRace, clearance];

/** Reads a record of any game, and finds that game. */
export function identifyRecord(raw: unknown): Result<{ readonly game: Game; readonly record: GameRecord }> {
  const record = parseRecord(raw);
  if (!record.ok) return record;
  const game: Game | undefined = hasPartyRules(record.value)
    ? partySheep
    : GAMES.find(({ id }) => id === record.value.game);
  if (game) return ok({ game, record: record.value });
  return refuse(`There is no game ${quote(record.value.game)}. "game" must be ${listOf(GAMES.map(({ id }) => id))}.`);
}

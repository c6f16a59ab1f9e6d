import { unwrap } from '../../core/result.ts';
import { legalMoves } from '../../games/patience/legal.ts';
import { isCardMove, partsOf, type PatienceMove } from '../../games/patience/moves.ts';
import { peanuts } from '../../games/peanuts/game.ts';
import { keysFor } from '../patience/pile-keys.ts';

const rules = peanuts.engines[0]!;

/** A deal played by the first move that gets on, until it ends or goes round in a circle. */
export function plainGame(deal: number) {
  let layout = rules.start({ deal });
  const moves: PatienceMove[] = [];
  const keys: string[] = [];
  for (const seen = new Set<string>(); !seen.has(JSON.stringify(layout));) {
    seen.add(JSON.stringify(layout));
    const table = rules.view(layout);
    const joinsColumns = (move: PatienceMove) =>
      isCardMove(move) &&
      table.columns.some((cards) => cards[0] === partsOf(move).card) &&
      table.columns[Number(partsOf(move).target) - 1]!.length > 0;
    const typed = (pattern: RegExp) => legalMoves(table).find((move) => pattern.test(keysFor(table, move)));
    const move = typed(/.S/) ?? typed(/F./) ?? legalMoves(table).find(joinsColumns) ?? typed(/G./) ?? typed(/ /);
    if (!move) break;
    moves.push(move);
    keys.push(keysFor(table, move));
    layout = unwrap(rules.play(layout, move));
  }
  const { status, score } = rules.view(layout);
  return { deal, moves, keys, status, score };
}

/** The first deals that plain play takes to their end. */
export function finishedGames(count: number) {
  const games = [];
  for (let deal = 1; games.length < count; deal++) {
    const game = plainGame(deal);
    if (game.status === 'finished' && game.score > 1) games.push(game);
  }
  return games;
}

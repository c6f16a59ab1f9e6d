import { unwrap } from '../../core/result.ts';
import { WON_GAMES } from '../../games/patience/testing/games.ts';
import { peanuts } from '../../games/peanuts/game.ts';
import { thirteenOut } from '../../games/thirteen-out/game.ts';
import { keysFor } from '../patience/pile-keys.ts';

const rules = peanuts.engines[0]!;

/** One of the known wins, with the keys for each move: a perfect Peanuts, then 13 Out in each draw mode. */
export function wonGame(index: number) {
  const { game, setup, moves } = WON_GAMES[index]!;
  let layout =
    game === 'peanuts' ? rules.start(setup) : thirteenOut.engines[0]!.start(unwrap(thirteenOut.parseSetup(setup)));
  const keys = moves.map((move) => {
    const typed = keysFor(rules.view(layout), move);
    layout = unwrap(rules.play(layout, move));
    return typed;
  });
  return { deal: setup.deal, draw: layout.variant.draw, moves, keys };
}

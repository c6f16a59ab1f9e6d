import { listOf } from '../../../core/text/text.ts';
import {
  isBreakDue,
  isLastOrders,
  queueOf,
  winnersOf,
  type KillerState,
  type Verdict,
} from '../../../games/eight-ball/killer/rules.ts';

/** By player. */
export type SeatNames = readonly string[];

const YOU = 'You';

const DEEDS: Record<Verdict, string> = {
  pot: 'potted',
  'no-pot': 'potted nothing',
  'white-potted': 'potted the white',
  'nothing-hit': 'hit nothing',
  'out-of-time': 'ran out of time',
};

export const livesText = (lives: number): string => (lives === 1 ? '1 life' : `${lives} lives`);

export function headlineOf(game: KillerState, names: SeatNames, own: number | undefined): string {
  if (game.isOver) {
    const winners = winnersOf(game);
    const who = winners.map((player) => (player === own ? YOU : names[player]!));
    if (winners.length > 3) return `${winners.length} players share the win!`;
    return `${listOf(who, 'and')} ${winners.length > 1 || winners[0] === own ? 'win' : 'wins'}!`;
  }
  if (isBreakDue(game)) return 'The house breaks';
  return game.turn === own ? 'Your shot' : `${names[game.turn]!} to shoot`;
}

export function verdictText({ last, players }: KillerState, names: SeatNames, own: number | undefined): string {
  if (!last) return 'Pot any ball, or lose a life.';
  const { player, verdict, livesLost } = last;
  const deed = `${player === own ? YOU : names[player]!} ${DEEDS[verdict]}`;
  if (livesLost === 0) return `${deed}: safe!`;
  return `${deed}: ${players[player]!.lives === 0 ? 'out!' : `${livesText(livesLost)} lost.`}`;
}

export function roundText(game: KillerState): string {
  const { round, setup, isOver } = game;
  if (isOver) return queueOf(game).length > 1 ? 'Most lives win, then most pots' : 'Last one standing';
  const count = round === setup.rounds ? 'Last round' : `Round ${round} of ${setup.rounds}`;
  return isLastOrders(game) ? `A miss costs 2 lives · ${count}` : count;
}

/** For a phone whose player is not at the table. */
export function waitText(game: KillerState, own: number): string {
  if (game.isOver) return winnersOf(game).includes(own) ? 'You win!' : 'Game over';
  const queue = queueOf(game);
  const before = queue.indexOf(own);
  if (before < 0) return 'You are out';
  const { first, players, rounds } = game.setup;
  const placeInRound = (player: number): number => (player - first + players) % players;
  if (game.round === rounds && placeInRound(own) < placeInRound(game.turn)) return 'That was your last shot';
  return before <= 1 && (before === 0 || !isBreakDue(game)) ? 'You are next' : `${before} to shoot before you`;
}

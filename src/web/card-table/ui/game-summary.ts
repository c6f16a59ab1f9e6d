// How a card game stands, in a few words that name no card.
import { timeTaken } from '../../../core/session/clock.ts';
import { counted } from '../../../core/text/text.ts';
import { DECK } from '../../../games/patience/cards.ts';
import type { Table } from '../../../games/patience/table.ts';
import type { GameSummary } from '../../share/verdict.ts';

/** A win beats any other end. Wins go by score and then by whole seconds, and the others by how far they got. */
export function summaryOn({ status, score, reserve, variant }: Table, ms: number): GameSummary {
  if (status === 'finished') {
    const time = timeTaken(ms);
    const words = variant.endsWith === 'reserve' ? `${counted(score, 'point')} in ${time}` : `All out in ${time}`;
    return { words, merit: [1, score, -Math.floor(ms / 1000)] };
  }
  return variant.endsWith === 'reserve'
    ? { words: `${counted(reserve.count, 'card')} left`, merit: [0, -reserve.count, 0] }
    : { words: `${score} of ${DECK.length} out`, merit: [0, score, 0] };
}

// A finished local game, as the ghost that its Share offers.
import type { Outcome } from '../../../core/rules/rules.ts';
import { trackOf } from '../../../games/sheep/track.ts';
import type { GhostPacker } from '../../share/ghost.ts';
import type { Round } from '../state/round.ts';
import { bestPersonIn, isBot } from '../state/seats.ts';
import { packSheepGhost } from './link.ts';

/** The friend plays alone, so this bot takes the seat of anyone else who played. */
const STAND_IN = 'medium';

/** A game of bots alone has none. */
export function ghostOf(round: Round, { scores }: Outcome): (() => GhostPacker) | undefined {
  const { setup, levelName } = round;
  const seats = round.seats.peek();
  const sender = bestPersonIn(seats, scores);
  if (sender === undefined) return undefined;
  return () => {
    const bots = seats.map(({ kind }, player) => (player === sender ? null : isBot(kind) ? kind : STAND_IN));
    const track = trackOf(round.record(), sender);
    return (name) => packSheepGhost({ name, setup, levelName, bots, track });
  };
}

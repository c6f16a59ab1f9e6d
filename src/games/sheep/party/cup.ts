// A cup is five rounds. Each round gives a point for taking part, and one more for each rival who does no better.
import { placeOf } from './scoring.ts';

type CupStanding = {
  readonly player: number;
  /** From 1. Equal cup points are parted by the rounds' total scores, and share the place if those are equal too. */
  readonly place: number;
  readonly points: number;
  /** In the latest round. */
  readonly gained: number;
};

const pointsIn = (scores: readonly number[], player: number): number => scores.length + 1 - placeOf(scores, player);

/** Takes each round's scores, and gives the best first. */
export function cupStandings(rounds: readonly (readonly number[])[]): CupStanding[] {
  const totals = (rounds[0] ?? []).map((_, player) => ({
    player,
    points: rounds.reduce((sum, scores) => sum + pointsIn(scores, player), 0),
    score: rounds.reduce((sum, scores) => sum + scores[player]!, 0),
  }));
  return totals
    .map(({ player, points, score }) => ({
      player,
      points,
      place: 1 + totals.filter((other) => (other.points - points || other.score - score) > 0).length,
      gained: pointsIn(rounds.at(-1)!, player),
    }))
    .sort((a, b) => a.place - b.place);
}

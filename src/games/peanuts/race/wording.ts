// What every screen says of a race.
import { timeTaken } from '../../../core/session/clock.ts';
import { counted, listOf, ordinal } from '../../../core/text/text.ts';
import type { RaceStanding } from './standings.ts';

export type NamedStanding = RaceStanding & {
  readonly name: string;
  readonly isAway: boolean;
  readonly clearedAtMs: number | null;
};

/** Once a race is over for them, their best try is what counts. */
export const cardsLeft = ({ status, left, best }: RaceStanding): number => (status === 'racing' ? left : best.left);

export function noteOn(player: NamedStanding): string {
  const { status, isAway, clearedAtMs, restarts, best } = player;
  if (clearedAtMs !== null) return `PEANUTS! ${timeTaken(clearedAtMs)}`;
  const left = `${counted(cardsLeft(player), 'card')} left`;
  if (status !== 'racing') return `${left}, ${counted(best.points, 'point')}`;
  return isAway ? `${left}, away` : restarts > 0 ? `${left}, ${ordinal(restarts + 1)} try` : left;
}

export function headlineOf(players: readonly NamedStanding[]): string {
  const leaders = players.filter(({ place }) => place === 1);
  const names = listOf(
    leaders.map(({ name }) => name),
    'and',
  );
  if (players.every(({ status }) => status !== 'racing'))
    return leaders.length === players.length ? 'A dead heat' : `${names} ${leaders.length > 1 ? 'win' : 'wins'}`;
  return leaders[0]!.status === 'cleared' ? `PEANUTS! for ${names}` : 'First to clear the draw pile';
}

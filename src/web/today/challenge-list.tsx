import type { VNode } from 'preact';
import type { ArcadeGame } from '../app/arcade-game.ts';
import { Icon } from '../ui/icons.tsx';
import '../ui/link-tile.css';
import './challenge-list.css';
import type { ChallengeResult } from './results.ts';

export const challengeHash = (game: string, day: string, today: string): string =>
  `#/${game}?daily${day === today ? '' : `=${day}`}`;

type ListProps = {
  readonly games: readonly ArcadeGame[];
  readonly day: string;
  readonly today: string;
  /** By game. */
  readonly results:
    Readonly<Record<string, Pick<ChallengeResult, 'words'> & { readonly isLate?: boolean }>> | undefined;
};

/** One day's challenges. Each is a link that starts it, and is ticked once it has a result. */
export function ChallengeList({ games, day, today, results }: ListProps): VNode {
  return (
    <ul class="challenges">
      {games
        .filter(({ byQuery }) => byQuery?.daily)
        .map(({ id, title, challenge, accent }) => {
          const result = results?.[id];
          return (
            <li key={id}>
              <a
                class="link-tile"
                href={challengeHash(id, day, today)}
                data-done={result && ''}
                style={{ '--accent': accent }}
              >
                <Icon name={result ? 'tick' : 'play'} />
                <b>
                  <span class="for-screen-readers">Daily </span>
                  {title}
                </b>{' '}
                <span>
                  {result && <span class="for-screen-readers">Done: </span>}
                  {result?.words ?? challenge}
                  {result?.isLate && <i> (late)</i>}
                </span>
              </a>
            </li>
          );
        })}
    </ul>
  );
}

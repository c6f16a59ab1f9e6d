import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ArcadeGame } from '../../app/arcade-game.ts';
import { storage, storeChanges } from '../../storage/storage.ts';
import { challengeHash } from '../../today/challenge-list.tsx';
import { begunChallenges, challengeResults } from '../../today/results.ts';
import { dayName } from '../../today/wording.ts';
import '../../ui/link-tile.css';
import './continue.css';
import { savedGames, type Unfinished } from './saved-games.ts';
import { useAwaitedFrames } from './use-awaited-frames.ts';

function challengesInPlay(today: string): Unfinished[] {
  return Object.entries(begunChallenges.value)
    .filter(([game, day]) => day <= today && !challengeResults.value[day]?.[game])
    .map(([game, day]) => ({
      game,
      href: challengeHash(game, day, today),
      detail: day === today ? 'Today’s challenge' : `${dayName(day)}’s challenge`,
    }));
}

type ContinueProps = { readonly games: readonly ArcadeGame[]; readonly today: string };

export function Continue({ games, today }: ContinueProps): VNode | null {
  const saved = useMemo(() => savedGames(storage), [storeChanges.value]);
  const entries = [...useAwaitedFrames(), ...challengesInPlay(today), ...saved].flatMap((entry) =>
    games.filter(({ id }) => id === entry.game).map(({ title, label, accent }) => ({ title, label, accent, ...entry })),
  );
  if (entries.length === 0) return null;
  return (
    <section class="continue" aria-labelledby="continue-title">
      <h2 id="continue-title">Continue</h2>
      <ul>
        {entries.map(({ href, title, detail, label, accent }) => (
          <li key={href}>
            <a class="link-tile" href={href} style={{ '--accent': accent }}>
              <img src={label} alt="" />
              <b>{title}</b> <bdi>{detail}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

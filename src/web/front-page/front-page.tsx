import type { VNode } from 'preact';
import type { ArcadeGame } from '../app/arcade-game.ts';
import { AppStatus } from './app-status.tsx';
import { Disk } from './disk.tsx';
import './front-page.css';
import { SavesButton } from './saves/saves-button.tsx';

export function FrontPage({ games }: { readonly games: readonly ArcadeGame[] }): VNode {
  return (
    <div class="front-page">
      <header class="masthead">
        <p class="strapline">
          <span>Free with this issue</span>
          <span>4 complete games</span>
        </p>
        <h1>Coverdisk</h1>
        <p class="standfirst">Shareware classics, brought back whole. Pick a disk and play.</p>
      </header>
      <main>
        <ul class="disks">
          {games.map((game) => (
            <li key={game.id}>
              <Disk game={game} />
            </li>
          ))}
        </ul>
        <nav class="together" aria-label="Online">
          <a class="button" href="#/peanuts?ranked">
            Daily Peanuts!
          </a>
          <a class="button" href="#/13out?ranked">
            Daily 13 Out
          </a>
          <a class="button" href="#/join">
            Join a friend
          </a>
          <a class="button" href="#/scores">
            High scores
          </a>
        </nav>
      </main>
      <footer class="colophon">
        <div class="housekeeping">
          <SavesButton />
          <a class="footer-link" href="licences.txt" target="_blank">
            Licences
          </a>
          <AppStatus />
        </div>
        <p>
          An independent remake, with thanks to the original authors. Free under the MIT licence. No account, no
          adverts, no tracking.
        </p>
      </footer>
    </div>
  );
}

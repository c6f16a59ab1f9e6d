import type { VNode, FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import type { ArcadeGame } from '../app/arcade-game.ts';
import { Disk } from './disk.tsx';
import { hasUpdate, reloadWithNewestVersion, worksOffline } from '../app/updates.ts';
import { notify } from '../ui/notices.tsx';
import './front-page.css';

type Loaded = { readonly SavesDialog: FunctionComponent<{ readonly onClose: () => void }> };

function SavesButton(): VNode {
  const [open, setOpen] = useState<Loaded>();
  const fail = (): void => notify('“Your saves” could not be loaded. Check your connection, and reload the page.');
  return (
    <>
      <button class="footer-link" onClick={() => void import('./saves/saves-dialog.tsx').then(setOpen, fail)}>
        Your saves
      </button>
      {open && <open.SavesDialog onClose={() => setOpen(undefined)} />}
    </>
  );
}

function AppStatus(): VNode {
  return (
    <p class="app-status" role="status">
      {hasUpdate.value ? (
        <>
          A new version is ready.
          <button class="button primary" onClick={() => void reloadWithNewestVersion()}>
            Update
          </button>
        </>
      ) : (
        worksOffline.value && 'Ready to play offline.'
      )}
    </p>
  );
}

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
        <nav class="buttons together" aria-label="Online">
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

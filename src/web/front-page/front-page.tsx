import type { VNode, FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ArcadeGame } from '../app/arcade-game.ts';
import { utcDayOf } from '../../core/days.ts';
import { Today } from '../today/today.tsx';
import { Continue } from './continue/continue.tsx';
import { Disk } from './disk.tsx';
import { Masthead } from './masthead.tsx';
import { useNow } from './use-now.ts';
import { hasUpdate, reloadWithNewestVersion, worksOffline } from '../app/updates.ts';
import { route } from '../app/route.ts';
import { isDialogOpen } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { awaitedLink } from './player/awaited-link.ts';
import './front-page.css';

const LATE_SAVES_MS = 5000;

type FooterDialog = FunctionComponent<{ readonly onClose: () => void }>;
type DialogButtonProps = {
  readonly label: string;
  readonly load: () => Promise<FooterDialog>;
  readonly opensAtOnce?: boolean;
};

function DialogButton({ label, load, opensAtOnce }: DialogButtonProps): VNode {
  const [open, setOpen] = useState<{ readonly Dialog: FooterDialog }>();
  const fail = (): void => notify(`“${label}” could not be loaded. Check your connection, and reload the page.`);
  const show = (): void => void load().then((Dialog) => setOpen({ Dialog }), fail);
  useEffect(() => (opensAtOnce ? show() : undefined), [opensAtOnce]);
  return (
    <>
      <button class="footer-link" onClick={show}>
        {label}
      </button>
      {open && <open.Dialog onClose={() => setOpen(undefined)} />}
    </>
  );
}

/** The saves of a device that was linked after this one had closed its code. */
function useLateSaves(): void {
  useEffect(() => {
    async function collect(): Promise<void> {
      if (awaitedLink.peek() === null || document.hidden || isDialogOpen.peek()) return;
      const news = await (await import('./player/device-link.ts')).collectSaves();
      const sentence = news.ok ? news.value : news.why;
      if (sentence) notify(sentence);
    }
    // With no connection they wait for the next visit.
    const look = (): void => void collect().catch(() => {});
    look();
    const timer = setInterval(look, LATE_SAVES_MS);
    return () => clearInterval(timer);
  }, []);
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
  useLateSaves();
  const now = useNow();
  const today = utcDayOf(now);
  return (
    <div class="front-page">
      <Masthead today={today} />
      <main>
        <ul class="disks">
          {games.map((game) => (
            <li key={game.id}>
              <Disk game={game} />
            </li>
          ))}
        </ul>
        <Continue games={games} today={today} />
        <Today games={games} now={now} />
        <nav class="buttons together" aria-label="Online">
          <a class="button primary" href="#/party">
            Party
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
          <DialogButton label="Your name" load={async () => (await import('./player/name-dialog.tsx')).NameDialog} />
          <DialogButton label="Your saves" load={async () => (await import('./saves/saves-dialog.tsx')).SavesDialog} />
          <DialogButton
            label="Link a device"
            load={async () => (await import('./player/link-dialog.tsx')).LinkDialog}
            opensAtOnce={route.value.query.has('link')}
          />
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

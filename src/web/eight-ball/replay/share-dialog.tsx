import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import { route } from '../../app/route.ts';
import { download, FileButton } from '../../ui/forms/files.tsx';
import { LinkField } from '../../share/link-field.tsx';
import type { PoolRecord } from '../state/records.ts';
import { openGameFile } from './open-file.ts';
import { linkOf, recordOfShot } from './sharing.ts';
import type { TakenShot } from '../state/table-state.ts';

type Links = { readonly shot: string | undefined; readonly game: string };

/** A game as it stood when the player asked to share it. */
export type Shared = { readonly record: PoolRecord; readonly last: TakenShot | undefined };

export function GameLinks({ record, last }: Shared): VNode {
  const [links, setLinks] = useState<Links>();
  useLayoutEffect(() => {
    void Promise.all([last && linkOf(recordOfShot(record, last)), linkOf(record)]).then(([shot, game]) =>
      setLinks({ shot, game }),
    );
  }, []);
  return (
    <>
      <p>
        A link holds every move itself, so nothing is uploaded. Whoever opens it can watch, and then try it in Practice.
      </p>
      {links?.shot && <LinkField label="The last shot" link={links.shot} />}
      {links && <LinkField label="The whole game" link={links.game} />}
      <button class="button" onClick={() => download('8ball.json', JSON.stringify(record))}>
        Save the game as a file
      </button>
    </>
  );
}

export function ShareDialog({ onClose, ...shared }: Shared & { readonly onClose: () => void }): VNode {
  return (
    <Dialog title="Share" onClose={onClose}>
      <GameLinks {...shared} />
      {/* In a room, it would cost the player their seat. */}
      {!route.value.query.has('room') && (
        <FileButton accept=".json" onFile={(file) => void openGameFile(file)}>
          Open a saved game
        </FileButton>
      )}
    </Dialog>
  );
}

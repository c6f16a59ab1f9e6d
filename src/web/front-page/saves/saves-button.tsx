import type { FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { notify } from '../../ui/notices.tsx';

type Loaded = { readonly SavesDialog: FunctionComponent<{ readonly onClose: () => void }> };

export function SavesButton(): VNode {
  const [open, setOpen] = useState<Loaded>();
  const fail = (): void => notify('“Your saves” could not be loaded. Check your connection, and reload the page.');
  return (
    <>
      <button class="footer-link" onClick={() => void import('./saves-dialog.tsx').then(setOpen, fail)}>
        Your saves
      </button>
      {open && <open.SavesDialog onClose={() => setOpen(undefined)} />}
    </>
  );
}

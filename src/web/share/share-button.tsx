import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { notify } from '../ui/notices.tsx';
import { copyText, hasShareSheet, openShareSheet } from './send.ts';
import { ShareDialog, textOf, type Sharing } from './share-dialog.tsx';

/** A result's one way to be passed on. With only a text to send, one press sends it. Otherwise a dialog has the choice. */
export function ShareButton(sharing: Sharing): VNode {
  const [isOpen, setOpen] = useState(false);
  async function send(): Promise<void> {
    const text = textOf(sharing);
    if (hasShareSheet() && (await openShareSheet(text))) return;
    if (await copyText(text)) notify('Your result is copied. Paste it into a message.');
    else setOpen(true);
  }
  return (
    <>
      <button class="button" onClick={() => (sharing.ghost || sharing.children ? setOpen(true) : void send())}>
        Share
      </button>
      {isOpen && <ShareDialog {...sharing} onClose={() => setOpen(false)} />}
    </>
  );
}

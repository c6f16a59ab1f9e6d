import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import { asideItems, type AsideItem } from '../../../core/storage/restore.ts';
import type { Reason } from '../../../core/storage/safe-store.ts';
import { openSaved, type Slot } from '../../../core/storage/slot.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/forms/files.tsx';
import { ask } from '../../ui/question.tsx';
import { everySlot } from '../../storage/merge-saves.ts';
import { safeStore } from '../../storage/storage.ts';
import { EvictionNote } from './eviction.tsx';
import { deleteItem, exportSaves, importFile, putItemBack } from './save-actions.ts';
import { printable } from '../../../core/text/text.ts';
import { ARCADE_GAMES } from '../../games.ts';
import './saves-dialog.css';

const REASONS: Readonly<Record<Reason, string>> = {
  unread: 'Could not be opened',
  'other-tab': 'From another tab',
  crashed: 'Set aside after a crash',
  replaced: 'Replaced',
  imported: 'Imported, but not in use',
};

/** An item has no slot if a newer version saved it, or if its game's code is out of reach. */
function nameOf({ slot, key }: AsideItem): string {
  const wordFor = (part: string): string => ARCADE_GAMES.find(({ id }) => id === part)?.title ?? part;
  return slot?.label ?? printable(key).split('.').map(wordFor).join(' ');
}

const titleOf = (item: AsideItem): string => nameOf(item).replace(/^./, (first) => first.toUpperCase());

function detailsOf({ slot, texts, reason }: AsideItem): string {
  const opened = slot?.describe && openSaved(slot, texts.get(slot.key) ?? '');
  const contents = opened?.ok ? printable(slot!.describe!(opened.value)) : '';
  return contents ? `${REASONS[reason]}: ${contents}` : REASONS[reason];
}

export function SavesDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const [outcome, setOutcome] = useState<Result<string>>();
  const status = useRef<HTMLParagraphElement>(null);
  const [slots, setSlots] = useState<readonly Slot<unknown>[]>();
  const hasItems = safeStore.bundles().length > 0;
  // The names of the items are in the games' code.
  useEffect(() => void (hasItems && everySlot().then(setSlots)), [hasItems]);

  async function run(action: Result<string> | Promise<Result<string>>): Promise<void> {
    setOutcome(ok('Checking…'));
    setOutcome(await action);
    // The button that was pressed may have gone with its row.
    status.current?.focus();
  }
  async function deleteIfSure(item: AsideItem): Promise<void> {
    const text = `This copy of your ${nameOf(item)} will be gone for good.`;
    if (await ask({ title: 'Delete?', text, yes: 'Delete', no: 'Keep it' })) await run(deleteItem(item));
  }

  return (
    <Dialog title="Your saves" onClose={onClose}>
      <p>
        This browser keeps your saved games, statistics, options and levels. Export them as one file, for a backup or to
        import on another device.
      </p>
      <p>
        <strong>Keep the file private.</strong> It holds your name and secret token for online play, so anyone who has
        it can play as you.
      </p>
      <div class="buttons saves-actions">
        <button class="button primary" onClick={() => void run(exportSaves())}>
          Export
        </button>
        <FileButton accept=".json,application/json" onFile={(file) => void run(importFile(file))}>
          Import
        </FileButton>
      </div>
      <p ref={status} class="saves-outcome" data-refused={outcome?.ok === false} role="status" tabIndex={-1}>
        {outcome && (outcome.ok ? outcome.value : outcome.why)}
      </p>
      <EvictionNote after={outcome} />
      {hasItems && (
        <>
          <h3>Set aside</h3>
          {!slots && <p>Reading…</p>}
          <ul class="set-aside">
            {(slots ? asideItems(safeStore, slots) : []).map((item) => (
              <li key={`${item.key}.${item.reason}.${item.number}`}>
                <p>
                  <strong>{titleOf(item)}</strong>
                  {detailsOf(item)}
                </p>
                <div class="buttons" role="group" aria-label={`${titleOf(item)}. ${detailsOf(item)}`}>
                  <button class="button" onClick={() => void run(putItemBack(item))}>
                    Put back
                  </button>
                  <button class="button" onClick={() => void deleteIfSure(item)}>
                    Delete
                  </button>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

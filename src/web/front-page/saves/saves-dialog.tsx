import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import type { Bundle } from '../../../core/storage/safe-store.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/forms/files.tsx';
import { ask } from '../../ui/question.tsx';
import { safeStore } from '../../storage/storage.ts';
import { deleteBundle, exportSaves, importFile, putBundleBack } from './save-actions.ts';
import { contentsOf, titleOf } from './names.ts';
import './saves-dialog.css';

export function SavesDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const [outcome, setOutcome] = useState<Result<string>>();
  const status = useRef<HTMLParagraphElement>(null);
  const bundles = safeStore.bundles();

  async function run(action: Result<string> | Promise<Result<string>>): Promise<void> {
    setOutcome(ok('Checking…'));
    setOutcome(await action);
    // The button that was pressed may have gone with its row.
    status.current?.focus();
  }
  async function deleteIfSure(bundle: Bundle): Promise<void> {
    const text = `This copy of ${contentsOf(bundle)} will be gone for good.`;
    if (await ask({ title: 'Delete?', text, yes: 'Delete', no: 'Keep it' })) await run(deleteBundle(bundle));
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
      {bundles.length > 0 && (
        <>
          <h3>Set aside</h3>
          <ul class="set-aside">
            {bundles.map((bundle) => (
              <li key={titleOf(bundle)}>
                <p>
                  <strong>{titleOf(bundle)}</strong>
                  {contentsOf(bundle)}
                </p>
                <div class="buttons" role="group" aria-label={titleOf(bundle)}>
                  <button class="button" onClick={() => void run(putBundleBack(bundle))}>
                    Put back
                  </button>
                  <button class="button" onClick={() => void deleteIfSure(bundle)}>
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

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import type { Bundle, Reason } from '../../../core/storage/safe-store.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/forms/files.tsx';
import { ask } from '../../ui/question.tsx';
import { safeStore } from '../../storage/storage.ts';
import { deleteBundle, exportSaves, importFile, putBundleBack } from './save-actions.ts';
import { listOf, printable } from '../../../core/text/text.ts';
import { ARCADE_GAMES } from '../../games.ts';
import './saves-dialog.css';

// What to call saved things. The slots' own labels are in the games' code, which the dialog does not wait for.

const WORDS = new Map([
  ['series', 'saved game'],
  ['game', 'saved game'],
  ['results', 'statistics'],
  ['honours', 'best scores'],
  ['draft', 'level in the editor'],
  ['table', 'seats'],
  ['match', 'match score'],
  ['player', 'name'],
  ['daily', 'note of daily deals'],
  ['cards', 'card table'],
]);

const REASONS: Readonly<Record<Reason, string>> = {
  unread: 'Could not be opened',
  'other-tab': 'From another tab',
  crashed: 'Set aside after a crash',
  replaced: 'Replaced',
};

const wordFor = (part: string): string =>
  ARCADE_GAMES.find(({ id }) => id === part)?.title ?? WORDS.get(part) ?? part.replaceAll('-', ' ');

const nameOf = (key: string): string =>
  key === 'player' ? 'online token' : printable(key).split('.').map(wordFor).join(' ');

const titleOf = ({ reason, number }: Bundle): string => `${REASONS[reason]} (${number})`;

const contentsOf = ({ texts }: Bundle): string => listOf([...texts.keys()].map(nameOf), 'and');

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

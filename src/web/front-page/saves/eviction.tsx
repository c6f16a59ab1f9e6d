import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { persistence, type Persistence } from '../../storage/persistence.ts';

const MAY_GO = 'This browser may delete your saves when it is short of space, or after a long time without a visit.';

const SENTENCES: Readonly<Record<Persistence | 'refused', string>> = {
  kept: 'This browser has agreed to keep your saves until you delete them.',
  evictable: MAY_GO,
  refused: `${MAY_GO} It would not agree to keep them, so export them now and then.`,
  unavailable: `${MAY_GO} It cannot be asked to keep them here, so export them now and then.`,
};

/** Says whether the browser may delete the saves. It looks again when `after` changes, since an import asks too. */
export function EvictionNote({ after }: { readonly after: unknown }): VNode {
  const [state, setState] = useState<keyof typeof SENTENCES>();
  useEffect(() => void persistence().then(setState), [after]);
  async function askToKeep(): Promise<void> {
    const answer = await persistence('persist');
    setState(answer === 'evictable' ? 'refused' : answer);
  }
  return (
    <div class="eviction">
      <p role="status">{state && SENTENCES[state]}</p>
      {(state === 'evictable' || state === 'refused') && (
        <button class="button" onClick={() => void askToKeep()}>
          Ask it to keep them
        </button>
      )}
    </div>
  );
}

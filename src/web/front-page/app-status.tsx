import type { VNode } from 'preact';
import { hasUpdate, reloadWithNewestVersion, worksOffline } from '../app/updates.ts';

export function AppStatus(): VNode {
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

// Stops a game at its first fault, wherever that is thrown, and shows the ways on.
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useState } from 'preact/hooks';
import type { ArcadePage } from './arcade-game.ts';
import { bugReport, recordOnScreen, savedRecord } from './bug-report.ts';
import { isMissingFile, stopsGame } from './faults.ts';
import { download } from '../ui/forms/files.tsx';
import { useWindowEvent } from '../input/keys.ts';
import { dropQuery, revisit } from './route.ts';
import { catchUpWithStore, openSeriesKey, storage } from '../storage/storage.ts';
import { LoadFailure, Trouble } from './trouble.tsx';

/** If one of these games crashes again, the cause may be among its options. */
const startedAfresh = new Set<string>();

function startAfresh(id: string): void {
  storage.setAside(openSeriesKey(id), 'crashed');
  if (startedAfresh.has(id)) storage.setAside(`${id}.options`, 'crashed');
  startedAfresh.add(id);
  catchUpWithStore();
  dropQuery();
  revisit();
}

type GuardProps = {
  readonly page: ArcadePage;
  /** The screen goes on from the game that this browser has saved, as one that is played online does not. */
  readonly opensSave: boolean;
  readonly children: ComponentChildren;
};

export function CrashGuard({ page: { id, title }, opensSave, children }: GuardProps): VNode {
  const [crash, setCrash] = useState<{ readonly error: unknown; readonly record: object | undefined }>();

  function stop(error: unknown): void {
    const record = recordOnScreen() ?? (opensSave ? savedRecord(id) : undefined);
    setCrash((first) => first ?? { error, record });
  }
  useErrorBoundary((error: unknown) => {
    console.error(error);
    stop(error);
  });
  useWindowEvent('error', ({ error }) => stopsGame(error) && stop(error));
  useWindowEvent('unhandledrejection', ({ reason }) => stopsGame(reason) && stop(reason));

  if (!crash) return <>{children}</>;
  const { error, record } = crash;
  if (isMissingFile(error)) return <LoadFailure title={title} />;
  return (
    <Trouble heading="Disk error" sentence={`${title} has stopped because of a fault of its own.`} retry={revisit}>
      {opensSave && (
        <section>
          <p>
            Does it stop every time? Start a new game. The saved one{' '}
            {startedAfresh.has(id) ? 'and the options are' : 'is'} then kept under “Your saves” on the front page.
          </p>
          <button class="button" onClick={() => startAfresh(id)}>
            Start afresh
          </button>
        </section>
      )}
      {record && (
        <section>
          <p>For a bug report: a file with the moves of the game, the fault and the name of your browser.</p>
          <button class="button" onClick={() => download(`${id}-crash.json`, bugReport(record, error))}>
            Save the record
          </button>
        </section>
      )}
    </Trouble>
  );
}

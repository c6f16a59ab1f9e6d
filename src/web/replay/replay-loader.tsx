import type { VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { explain, type Result } from '../../core/result.ts';
import { CurrentGame } from '../app/arcade-game.ts';
import { scoresAddress } from '../high-scores/addresses.ts';
import { Panel } from '../ui/panel.tsx';

type ReplayLoaderProps<T> = {
  /** The title over a refusal, for a link that no score or second try can mend. */
  readonly failure?: string;
  readonly load: () => Promise<Result<T>>;
  readonly children: (game: T) => VNode;
};

/** The screen at `#/GAME?watch=…`: a wait, and then the game or the reason why there is none. */
export function ReplayLoader<T>({ failure, load, children }: ReplayLoaderProps<T>): VNode {
  const { id, title } = useContext(CurrentGame)!;
  const [loaded, setLoaded] = useState<Result<T>>();
  useEffect(() => void (loaded ?? load().then(setLoaded)), [loaded]);

  if (loaded?.ok) return children(loaded.value);
  return (
    <main class="interlude" aria-busy={!loaded}>
      {loaded ? (
        <Panel title={failure ?? 'No replay'}>
          <p role="alert">{explain(loaded)}</p>
          <div class="buttons">
            <a class="button primary" href={`#/${id}`}>
              Play {title}
            </a>
            {!failure && (
              <>
                <button class="button" onClick={() => setLoaded(undefined)}>
                  Try again
                </button>
                <a class="button" href={scoresAddress({ game: id })}>
                  High scores
                </a>
              </>
            )}
          </div>
        </Panel>
      ) : (
        <p class="loading">Fetching the game…</p>
      )}
    </main>
  );
}

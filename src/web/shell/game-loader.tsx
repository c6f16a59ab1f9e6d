import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import type { ArcadePage, GameModule, ScreenProps } from './arcade-game.ts';

async function fetchGame({ load, byQuery = {} }: ArcadePage, query: URLSearchParams): Promise<GameModule> {
  const loaded = await (Object.entries(byQuery).find(([name]) => query.has(name))?.[1] ?? load)();
  await loaded.prepare?.();
  return loaded;
}

function Trouble({ sentence }: { readonly sentence: string }): VNode {
  return (
    <main class="interlude">
      <p role="alert">{sentence}</p>
      <div class="buttons">
        <button class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
        <a class="button" href="#/">
          All games
        </a>
      </div>
    </main>
  );
}

/** Fetches a game's code when it is chosen, and shows its screen. */
export function GameLoader({ game, query }: ScreenProps & { readonly game: ArcadePage }): VNode {
  const [loaded, setLoaded] = useState<GameModule | 'failed'>();
  const crash: unknown = useErrorBoundary((error: unknown) => console.error(error))[0];
  useEffect(() => void fetchGame(game, query).then(setLoaded, () => setLoaded('failed')), [game]);

  if (crash) return <Trouble sentence={`${game.title} has stopped because of a fault of its own.`} />;
  if (loaded === 'failed') return <Trouble sentence={`${game.title} could not be loaded. Check your connection.`} />;
  if (!loaded) {
    return (
      <main class="interlude" aria-busy="true">
        <p class="loading">Reading the disk…</p>
      </main>
    );
  }
  return <loaded.Screen query={query} />;
}

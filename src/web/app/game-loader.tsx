import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { CurrentGame, type ArcadePage, type GameModule, type ScreenProps } from './arcade-game.ts';
import { CrashGuard } from './crash-guard.tsx';
import { isMissingFile } from './faults.ts';
import { fetchServerIni } from '../storage/file-defaults.ts';
import { LoadFailure } from './trouble.tsx';

async function fetchModule({ id, iniName, load }: ArcadePage): Promise<GameModule> {
  // Fetched beside the code, which saves a round trip.
  const ini = iniName ? fetchServerIni(id) : Promise.resolve(undefined);
  const loaded = await load();
  await loaded.prepare?.(ini);
  return loaded;
}

function FetchedScreen({ page, query }: ScreenProps & { readonly page: ArcadePage }): VNode {
  const [loaded, setLoaded] = useState<GameModule | { readonly error: unknown }>();
  useLayoutEffect(() => void fetchModule(page).then(setLoaded, (error: unknown) => setLoaded({ error })), []);

  if (!loaded) {
    return (
      <main class="interlude" aria-busy="true">
        <p class="loading">Reading the disk…</p>
      </main>
    );
  }
  if ('Screen' in loaded) return <loaded.Screen query={query} />;
  if (isMissingFile(loaded.error)) return <LoadFailure title={page.title} />;
  throw loaded.error;
}

/** Fetches a game's code when it is chosen, and shows its screen. */
export function GameLoader({ game, query }: ScreenProps & { readonly game: ArcadePage }): VNode {
  const other = Object.entries(game.byQuery ?? {}).find(([name]) => query.has(name))?.[1];
  const isGame = useContext(CurrentGame) !== undefined;
  return (
    <CrashGuard page={game} opensSave={isGame && !other}>
      <FetchedScreen page={{ ...game, load: other ?? game.load }} query={query} />
    </CrashGuard>
  );
}

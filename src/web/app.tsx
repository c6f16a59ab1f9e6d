import type { VNode } from 'preact';
import { useEffect, useContext, useLayoutEffect, useState } from 'preact/hooks';
import { quote } from '../core/text/text.ts';
import { FrontPage } from './front-page/front-page.tsx';
import { arcadeName } from './front-page/masthead.tsx';
import { ARCADE_GAMES } from './games.ts';
import { CurrentGame, type ArcadePage, type GameModule, type ScreenProps } from './app/arcade-game.ts';
import { endScreenNotices, Notices, notify } from './ui/notices.tsx';
import { Question } from './ui/question.tsx';
import { isRoomCode } from './app/address.ts';
import { route } from './app/route.ts';
import { CrashGuard } from './app/crash-guard.tsx';
import { isMissingFile } from './app/faults.ts';
import { fetchServerIni } from './storage/file-defaults.ts';
import { LoadFailure } from './app/trouble.tsx';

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
function GameLoader({ game, query }: ScreenProps & { readonly game: ArcadePage }): VNode {
  const other = Object.entries(game.byQuery ?? {}).find(([name]) => query.has(name))?.[1];
  const isGame = useContext(CurrentGame) !== undefined;
  return (
    <CrashGuard page={game} opensSave={isGame && !other}>
      <FetchedScreen page={{ ...game, load: other ?? game.load }} query={query} />
    </CrashGuard>
  );
}

/** The screens that are no game's own. */
const ARCADE_PAGES: readonly ArcadePage[] = [
  { id: 'join', title: 'Join a friend', load: () => import('./online/join-screen.tsx') },
  { id: 'party', title: 'Party', load: () => import('./party/screen.tsx') },
  { id: 'scores', title: 'High scores', load: () => import('./high-scores/screen.tsx') },
];

route.subscribe(endScreenNotices);

export function App(): VNode {
  const { path, query, visit } = route.value;
  // The joining form says what is wrong with a code, and lets the player mend it.
  const wanted = query.has('room') && !isRoomCode(query.get('room')!) ? 'join' : path;
  const game = ARCADE_GAMES.find(({ id }) => id === wanted);
  const page = game ?? ARCADE_PAGES.find(({ id }) => id === wanted);

  const name = arcadeName.value;
  useEffect(() => {
    document.title = page ? `${page.title} · ${name}` : name;
    document.documentElement.style.setProperty('--accent', game?.accent ?? null);
  }, [page, name]);

  useEffect(() => {
    if (path !== '' && !page) notify(`There is no game called ${quote(path)}. Pick a disk.`);
  }, [visit]);

  return (
    <CurrentGame.Provider value={game}>
      {page ? <GameLoader key={visit} game={page} query={query} /> : <FrontPage games={ARCADE_GAMES} />}
      <Question />
      <Notices />
    </CurrentGame.Provider>
  );
}

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { quote } from '../core/text/text.ts';
import { FrontPage } from './front-page/front-page.tsx';
import { ARCADE_GAMES } from './games.ts';
import { ARCADE_PAGES } from './pages.ts';
import { CurrentGame } from './app/arcade-game.ts';
import { GameLoader } from './app/game-loader.tsx';
import { Notices, notify } from './ui/notices.tsx';
import { Question } from './ui/question.tsx';
import { route } from './app/route.ts';

export function App(): VNode {
  const { path, query, visit } = route.value;
  const game = ARCADE_GAMES.find(({ id }) => id === path);
  const page = game ?? ARCADE_PAGES.find(({ id }) => id === path);

  useEffect(() => {
    document.title = page ? `${page.title} · Coverdisk` : 'Coverdisk';
    document.documentElement.style.setProperty('--accent', game?.accent ?? null);
  }, [page]);

  useEffect(() => {
    if (path !== '' && !page) notify(`There is no game called ${quote(path)}. Pick a disk.`);
  }, [path]);

  return (
    <CurrentGame.Provider value={game}>
      {page ? <GameLoader key={visit} game={page} query={query} /> : <FrontPage games={ARCADE_GAMES} />}
      <Question />
      <Notices />
    </CurrentGame.Provider>
  );
}

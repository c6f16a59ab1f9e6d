import type { ArcadePage } from './app/arcade-game.ts';

/** The screens that are no game's own. */
export const ARCADE_PAGES: readonly ArcadePage[] = [
  { id: 'join', title: 'Join a friend', load: () => import('./online/join-screen.tsx') },
  { id: 'scores', title: 'High scores', load: () => import('./high-scores/screen.tsx') },
];

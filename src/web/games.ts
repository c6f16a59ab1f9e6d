import { EIGHT_BALL_INFO } from '../games/eight-ball/info.ts';
import { PEANUTS_INFO } from '../games/peanuts/info.ts';
import { SHEEP_INFO } from '../games/sheep/info.ts';
import { THIRTEEN_OUT_INFO } from '../games/thirteen-out/info.ts';
import type { ArcadeGame } from './app/arcade-game.ts';

export const ARCADE_GAMES: readonly ArcadeGame[] = [
  {
    ...PEANUTS_INFO,
    year: 1993,
    author: 'Steve Sharpe',
    pitch: 'Patience against a ten-minute clock',
    challenge: 'One deal, ten minutes',
    accent: '#f5a83c',
    label: new URL('./peanuts/label.svg', import.meta.url).href,
    load: () => import('./peanuts/screen.tsx'),
    byQuery: {
      beat: () => import('./peanuts/ghost/screen.tsx'),
      race: () => import('./race/replay/screen.tsx'),
      daily: () => import('./peanuts/daily/screen.tsx'),
      ranked: () => import('./peanuts/daily/screen.tsx'),
      room: () => import('./race/screen.tsx'),
      watch: () => import('./peanuts/replay/screen.tsx'),
    },
  },
  {
    ...THIRTEEN_OUT_INFO,
    year: 1992,
    author: 'Philip B. Cook',
    pitch: 'A patience to take your time over',
    challenge: 'One deal, all 52 up',
    accent: '#45cf8c',
    label: new URL('./thirteen-out/label.svg', import.meta.url).href,
    load: () => import('./thirteen-out/screen.tsx'),
    byQuery: {
      beat: () => import('./thirteen-out/ghost/screen.tsx'),
      daily: () => import('./thirteen-out/daily/screen.tsx'),
      ranked: () => import('./thirteen-out/daily/screen.tsx'),
      watch: () => import('./thirteen-out/replay/screen.tsx'),
    },
  },
  {
    ...EIGHT_BALL_INFO,
    year: 1991,
    author: 'Stephen Haigh',
    pitch: 'Reds and yellows on a pub table',
    challenge: 'Clear in fewest shots',
    accent: '#ff7062',
    label: new URL('./eight-ball/label.svg', import.meta.url).href,
    load: () => import('./eight-ball/screen.tsx'),
    byQuery: {
      beat: () => import('./eight-ball/beat/screen.tsx'),
      daily: () => import('./eight-ball/clearance/screen.tsx'),
      drill: () => import('./eight-ball/drills/screen.tsx'),
      room: () => import('./eight-ball/online/screen.tsx'),
      watch: () => import('./eight-ball/replay/screen.tsx'),
    },
  },
  {
    ...SHEEP_INFO,
    year: 2001,
    author: 'Ben Davis',
    pitch: 'Pop bubbles, shove up to three friends',
    challenge: 'A 60-second trial',
    accent: '#b197ff',
    label: new URL('./sheep/label.svg', import.meta.url).href,
    load: () => import('./sheep/screen.tsx'),
    byQuery: {
      beat: () => import('./sheep/ghost/screen.tsx'),
      cup: () => import('./sheep/party/cup/screen.tsx'),
      daily: () => import('./sheep/daily/screen.tsx'),
      party: () => import('./sheep/party/online/screen.tsx'),
      room: () => import('./sheep/online/screen.tsx'),
      watch: () => import('./sheep/replay/screen.tsx'),
    },
  },
];

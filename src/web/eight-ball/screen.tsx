import type { VNode } from 'preact';
import type { ScreenProps } from '../app/arcade-game.ts';
import { dropQuery } from '../app/route.ts';
import { LocalGame } from './local-game.tsx';
import { ladderFrame, matchFrame, ownFrame, type LocalFrame } from './state/match.ts';

/** `?match` and `?ladder` ask for that frame, whichever was on the table last. */
function frameFor(query: URLSearchParams): LocalFrame {
  if (!query.has('ladder') && !query.has('match')) return ownFrame();
  dropQuery();
  return query.has('ladder') ? ladderFrame() : matchFrame();
}

export const Screen = ({ query }: ScreenProps): VNode => <LocalGame begin={() => frameFor(query)} />;

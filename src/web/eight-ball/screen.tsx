import type { VNode } from 'preact';
import { LocalGame } from './local-game.tsx';
import { ownFrame } from './state/match.ts';

export const Screen = (): VNode => <LocalGame begin={ownFrame} />;

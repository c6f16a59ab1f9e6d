import type { VNode } from 'preact';
import { Room } from './local-game.tsx';
import { ownSitting } from './state/match.ts';

export const Screen = (): VNode => <Room begin={ownSitting} />;

import type { VNode } from 'preact';
import { Room } from './room.tsx';
import { ownSitting } from './sitting.ts';

export const Screen = (): VNode => <Room begin={ownSitting} />;

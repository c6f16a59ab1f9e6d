import type { VNode } from 'preact';
import { peanuts, PEANUTS_CLOCK_SECONDS } from '../../games/peanuts/game.ts';
import { WatchRoom } from '../card-table/watching/watch-room.tsx';
import type { ScreenProps } from '../shell/arcade-game.ts';
import { gaugesOf } from './gauges.tsx';
import { Help } from './help.tsx';
import { LOOK } from './look.ts';
import './peanuts.css';

export const Screen = ({ query }: ScreenProps): VNode => (
  <WatchRoom
    game={peanuts}
    id={query.get('watch')!}
    look={LOOK}
    clockMs={PEANUTS_CLOCK_SECONDS * 1000}
    panelsOf={gaugesOf}
    helpFor={() => <Help />}
  />
);

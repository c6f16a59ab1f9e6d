import type { VNode } from 'preact';
import { peanuts, PEANUTS_CLOCK_SECONDS } from '../../../games/peanuts/game.ts';
import { CardReplay } from '../../card-table/replay/screen.tsx';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { gaugesOf } from '../ui/gauges.tsx';
import { Help } from '../ui/help.tsx';
import { LOOK } from '../draw/look.ts';
import '../ui/peanuts.css';

export const Screen = ({ query }: ScreenProps): VNode => (
  <CardReplay
    game={peanuts}
    id={query.get('watch')!}
    look={LOOK}
    clockMs={PEANUTS_CLOCK_SECONDS * 1000}
    panelsOf={gaugesOf}
    helpFor={() => <Help />}
  />
);

import type { VNode } from 'preact';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { GhostCardGame } from '../../card-table/ghost/screen.tsx';
import { ghostSeries } from '../../card-table/ghost/series.ts';
import { TableOptionFields } from '../../card-table/ui/table-options.tsx';
import { LOOK } from '../draw/look.ts';
import { DEALER } from '../state/dealer.ts';
import { gaugesOf } from '../ui/gauges.tsx';
import { FIRST_HINT, Help } from '../ui/help.tsx';
import '../ui/peanuts.css';

const SERIES = ghostSeries(DEALER.game);

export const Screen = ({ query }: ScreenProps): VNode => (
  <GhostCardGame
    dealer={DEALER}
    series={SERIES}
    query={query}
    look={LOOK}
    panelsOf={gaugesOf}
    firstHint={FIRST_HINT}
    options={<TableOptionFields />}
    helpFor={() => <Help />}
  />
);

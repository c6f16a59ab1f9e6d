import type { VNode } from 'preact';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { GhostCardGame } from '../../card-table/ghost/screen.tsx';
import { ghostSeries } from '../../card-table/ghost/series.ts';
import { currentLook } from '../draw/look.ts';
import { DEALER } from '../state/dealer.ts';
import { FIRST_HINT, Help } from '../ui/help.tsx';
import { HandlingOptions } from '../ui/options.tsx';

export { adoptServerIni as prepare } from '../state/settings.ts';

const SERIES = ghostSeries(DEALER.game);

export const Screen = ({ query }: ScreenProps): VNode => (
  <GhostCardGame
    dealer={DEALER}
    series={SERIES}
    query={query}
    look={currentLook()}
    firstHint={FIRST_HINT}
    options={<HandlingOptions />}
    helpFor={(setup) => <Help rules={setup?.rules ?? 'manual'} />}
  />
);

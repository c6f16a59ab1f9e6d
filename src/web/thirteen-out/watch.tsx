import type { VNode } from 'preact';
import { thirteenOut } from '../../games/thirteen-out/game.ts';
import { WatchRoom } from '../card-table/watching/watch-room.tsx';
import type { ScreenProps } from '../shell/arcade-game.ts';
import { Help } from './help.tsx';
import { currentLook } from './look.ts';

export { adoptServerIni as prepare } from './settings.ts';

export const Screen = ({ query }: ScreenProps): VNode => (
  <WatchRoom
    game={thirteenOut}
    id={query.get('watch')!}
    look={currentLook()}
    helpFor={({ rules }) => <Help rules={rules} />}
  />
);

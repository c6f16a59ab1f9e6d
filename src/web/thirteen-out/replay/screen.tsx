import type { VNode } from 'preact';
import { thirteenOut } from '../../../games/thirteen-out/game.ts';
import { CardReplay } from '../../card-table/replay/screen.tsx';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { Help } from '../ui/help.tsx';
import { currentLook } from '../draw/look.ts';

export { adoptServerIni as prepare } from '../state/settings.ts';

export const Screen = ({ query }: ScreenProps): VNode => (
  <CardReplay
    game={thirteenOut}
    id={query.get('watch')!}
    look={currentLook()}
    helpFor={({ rules }) => <Help rules={rules} />}
  />
);

// A game from a link or from the score table, and then the viewer's own.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { explain } from '../../core/result.ts';
import type { ScreenProps } from '../shell/arcade-game.ts';
import { notify } from '../shell/notices.tsx';
import { dropQuery } from '../shell/route.ts';
import { pageTimers } from '../shell/timers.ts';
import { Reel } from './reel.ts';
import { Room } from './room.tsx';
import { gameToWatch, LINK_FIELD, type NamedGame } from './sharing.ts';
import { ownSitting, type Sitting } from './sitting.ts';
import { Viewer } from './viewer.tsx';

export function Screen({ query }: ScreenProps): VNode | null {
  const [shown, setShown] = useState<
    { readonly reel: Reel; readonly names: NamedGame['names'] } | { readonly begin: () => Sitting }
  >();
  const leaveFor = (begin: () => Sitting): void => {
    dropQuery();
    setShown({ begin });
  };
  useEffect(() => {
    let isWanted = true;
    void gameToWatch(query.get(LINK_FIELD)!).then((game) => {
      if (!isWanted) return;
      if (game.ok) return setShown({ reel: new Reel(game.value.record, pageTimers), names: game.value.names });
      notify(explain(game, 'The 8 Ball link'));
      leaveFor(ownSitting);
    });
    return () => void (isWanted = false);
  }, [query]);

  if (!shown) return null;
  return 'reel' in shown ? <Viewer {...shown} onLeave={leaveFor} /> : <Room begin={shown.begin} />;
}

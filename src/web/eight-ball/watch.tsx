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
import { LINK_FIELD, recordToWatch } from './sharing.ts';
import { ownSitting, type Sitting } from './sitting.ts';
import { Viewer } from './viewer.tsx';

export function Screen({ query }: ScreenProps): VNode | null {
  const [shown, setShown] = useState<Reel | { readonly begin: () => Sitting }>();
  const leaveFor = (begin: () => Sitting): void => {
    dropQuery();
    setShown({ begin });
  };
  useEffect(() => {
    let isWanted = true;
    void recordToWatch(query.get(LINK_FIELD)!).then((record) => {
      if (!isWanted) return;
      if (record.ok) return setShown(new Reel(record.value, pageTimers));
      notify(explain(record, 'The 8 Ball link'));
      leaveFor(ownSitting);
    });
    return () => void (isWanted = false);
  }, [query]);

  if (!shown) return null;
  return shown instanceof Reel ? <Viewer reel={shown} onLeave={leaveFor} /> : <Room begin={shown.begin} />;
}

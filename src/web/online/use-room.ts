import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ReconnectingLink, type Destination } from './reconnecting-link.ts';
import type { RoomLink } from './room-link.ts';

export type { Destination };

/** Joins for as long as the screen shows. The latest `hear` gets each piece of the match's news. */
export function useRoom<Request, News>(destination: Destination, hear: (news: News) => void): RoomLink<Request> {
  const latest = useRef(hear);
  latest.current = hear;
  const line = useMemo(() => new ReconnectingLink<Request, News>(destination, (news) => latest.current(news)), []);
  useLayoutEffect(() => {
    if (line.state.peek().is !== 'naming') line.enter();
    return () => line.close();
  }, [line]);
  return line;
}

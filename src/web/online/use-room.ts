import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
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

/** For the host, between games: the room's options, and the way to change them. A change shows until it is answered. */
export function useRoomOptions<Options>(link: RoomLink): [Options, (options: Options) => Promise<Result<void>>] {
  const [unanswered, setUnanswered] = useState<Options>();
  async function send(options: Options): Promise<Result<void>> {
    setUnanswered(options);
    const answer = await link.askRoom({ type: 'options', options });
    setUnanswered((latest) => (latest === options ? undefined : latest));
    return answer;
  }
  return [unanswered ?? (link.roster.value!.options as Options), send];
}

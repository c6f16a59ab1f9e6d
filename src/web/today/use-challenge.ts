import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fetchFromServer } from '../app/server.ts';
import { pageTimers } from '../app/timers.ts';
import { fetchOwnRow } from '../high-scores/use-table.ts';
import { ReconnectingLink, type Destination } from '../online/reconnecting-link.ts';
import { Challenge, type ChallengeClient } from './challenge.ts';

/** Joining a room marks the visit too, with a word. */
function visitInHistory(): { readonly localDay?: string } | undefined {
  const state: unknown = history.state;
  return state === null ? undefined : typeof state === 'object' ? state : {};
}

/** Opens the challenge that the address names, for as long as the screen shows. The latest `hear` gets the news. */
export function useChallenge<Request, News>(
  query: URLSearchParams,
  room: Destination,
  game: ChallengeClient<News>,
): Challenge<Request, News> {
  const latest = useRef(game);
  latest.current = game;
  const [challenge] = useState(
    () =>
      new Challenge<Request, News>(
        { ...game, hear: (news, key) => latest.current.hear(news, key) },
        {
          asked: query.get('daily') ?? '',
          // The first release's `?ranked` only offered the try, so a bookmark of it still spends none.
          visit: visitInHistory() ?? (query.has('daily') ? undefined : {}),
          rememberLocal: (localDay) => history.replaceState({ localDay }, ''),
          connect: (hear) => new ReconnectingLink(room, hear),
          hasServer: async () => (await fetchFromServer('online')) !== undefined,
          ownRow: (id, day) => fetchOwnRow({ path: `scores/${id}`, query: { day } }),
          timers: pageTimers,
        },
      ),
  );
  useLayoutEffect(() => {
    challenge.open();
    return () => challenge.close();
  }, [challenge]);
  return challenge;
}

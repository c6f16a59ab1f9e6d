// `#/join`: a friend's four-letter code leads to their room, whatever its game.
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { quote } from '../../core/text/text.ts';
import type { RoomInfo } from '../../protocol/rooms/messages.ts';
import '../ui/forms/fields.css';
import '../ui/game-shell.css';
import { findRoomCode } from '../app/address.ts';
import type { ScreenProps } from '../app/arcade-game.ts';
import { askServer } from '../app/server.ts';
import { roomHash } from './play-a-friend.ts';
import './room.css';

const noCodeIn = (text: string): string =>
  `${text.trim() && `There is no room code in ${quote(text.trim())}. `}A room code has four letters.`;

/** A room of another server cannot be found from here. */
function adviceOn(text: string): string {
  const host = /https?:\/\/([^\s/#?]+)/i.exec(text)?.[1]?.toLowerCase();
  return host && host !== location.host
    ? ` That link is for ${quote(host)}, so try opening it in the address bar.`
    : '';
}

export function Screen({ query }: ScreenProps): VNode {
  const linked = query.get('room');
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState(linked === null || findRoomCode(linked) ? '' : noCodeIn(linked));
  useLayoutEffect(() => input.current!.focus(), []);

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    const text = input.current!.value;
    const code = findRoomCode(text);
    if (!code) return setFault(noCodeIn(text));
    const found = await askServer<RoomInfo>(`rooms/${code}`);
    if (!found.ok) setFault(found.why + adviceOn(text));
    else if (input.current) location.hash = roomHash(found.value);
  }

  return (
    <main class="interlude">
      <form class="panel room-join" onSubmit={(event) => void join(event)}>
        <h1>Join a friend</h1>
        <p class="room-reason">Type the four letters on their screen.</p>
        <div class="field">
          <label for={id}>Room code or link</label>
          <input
            id={id}
            ref={input}
            class="text-input"
            defaultValue={linked ?? ''}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterKeyHint="go"
            onInput={() => setFault('')}
          />
        </div>
        <p class="room-reason" role="alert">
          {fault}
        </p>
        <div class="buttons">
          <a class="button" href="#/">
            All games
          </a>
          <button class="button primary">Join</button>
        </div>
        <p class="field-note room-reason">
          To open a room of your own, pick Peanuts!, pool or Sheep and choose to play a friend.
        </p>
      </form>
    </main>
  );
}

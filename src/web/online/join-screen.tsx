// `#/join`: a friend's four-letter code leads to their room, whatever its game.
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CODE_LENGTH } from '../../protocol/rooms/roster.ts';
import type { RoomInfo } from '../../protocol/rooms/messages.ts';
import '../ui/forms/fields.css';
import '../ui/game-shell.css';
import { askServer } from '../app/server.ts';
import { roomHash } from './play-a-friend.ts';
import './room.css';

export function Screen(): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState('');
  useLayoutEffect(() => input.current!.focus(), []);

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    const code = input.current!.value.replace(/\s/g, '').toUpperCase();
    if (!/^[A-Z]+$/.test(code) || code.length !== CODE_LENGTH) return setFault('A room code has four letters.');
    const found = await askServer<RoomInfo>(`rooms/${code}`);
    if (!found.ok) setFault(found.why);
    else if (input.current) location.hash = roomHash(found.value);
  }

  return (
    <main class="interlude">
      <form class="panel room-join" onSubmit={(event) => void join(event)}>
        <h1>Join a friend</h1>
        <div class="field">
          <label for={id}>Room code</label>
          <input
            id={id}
            ref={input}
            class="text-input"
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
          To open a room of your own, pick pool or Sheep and choose to play a friend.
        </p>
      </form>
    </main>
  );
}

// The code, the link and the QR code of a room. A link to 127.0.0.1 would not work for the friend.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { isLoopbackName, type OnlineInfo } from '../../protocol/rooms/messages.ts';
import { LinkField } from '../share/link-field.tsx';
import { route } from '../app/route.ts';
import { askServer } from '../app/server.ts';
import { roomHash } from './play-a-friend.ts';

/** Undefined while it is being asked for, and null if no other device can reach this server. */
export function useNetworkAddress(): string | null | undefined {
  const isLocal = isLoopbackName(location.host);
  const [address, setAddress] = useState<string | null | undefined>(isLocal ? undefined : location.href);
  useEffect(() => {
    if (isLocal)
      void askServer<OnlineInfo>('online').then((info) => setAddress(info.ok ? info.value.networkAddress : null));
  }, [isLocal]);
  return address;
}

export function QrCode({ text }: { readonly text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="room-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="A QR code of the link">
      <path d={squares.join('')} />
    </svg>
  );
}

function linkAt(address: string, code: string): string {
  const { path, query } = route.value;
  const mode = [...query].find(([, value]) => value === '')?.[0];
  return new URL(roomHash({ kind: mode ? `${path}-${mode}` : path, code }), address).href;
}

/** The room's link as other devices must have it, or else what `useNetworkAddress` gives. */
export function useRoomAddress(code: string): string | null | undefined {
  const address = useNetworkAddress();
  return address && linkAt(address, code);
}

export function LoopbackNote(): VNode {
  return (
    <p class="field-note room-loopback">
      This room works only on this computer. To let other devices in, start the server again with{' '}
      <code>npm start -- --lan</code> or <code>coverdisk serve --lan</code>.
    </p>
  );
}

export function Invitation({ code }: { readonly code: string }): VNode {
  const address = useRoomAddress(code);
  const link = address ?? linkAt(location.href, code);
  return (
    <div class="room-invitation">
      <div class="room-signs">
        <p>
          Room code <strong class="room-code">{code}</strong>
        </p>
        {address && <QrCode text={link} />}
      </div>
      {address !== undefined && <LinkField label="Link for a friend" link={link} />}
      {address === null && <LoopbackNote />}
    </div>
  );
}

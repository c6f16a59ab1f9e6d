import type { RoomRequest } from '../../protocol/rooms.ts';
import { notify } from '../shell/notices.tsx';
import type { RoomLink } from './room-link.ts';

/** Asks the room for something, and shows a refusal as a notice. */
export function arrange(link: RoomLink, request: RoomRequest): void {
  void link.askRoom(request).then((answer) => answer.ok || notify(answer.why));
}

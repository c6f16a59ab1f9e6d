import type { RoomRequest } from '../../protocol/rooms/roster.ts';
import { notifyIfRefused } from '../ui/notices.tsx';
import type { RoomLink } from './room-link.ts';

/** Asks the room for something, and shows a refusal as a notice. */
export function askRoom(link: RoomLink, request: RoomRequest): void {
  void notifyIfRefused(link.askRoom(request));
}

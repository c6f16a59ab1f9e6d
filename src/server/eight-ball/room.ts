import type { RoomKind } from '../rooms/room-kind.ts';
import type { Services } from '../services.ts';

export const poolRooms = (_: Services): RoomKind[] => [];

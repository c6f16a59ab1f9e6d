import type { RoomKind } from '../rooms/room-kind.ts';
import type { DailyDeals } from './daily-deals.ts';

export const dailyRooms = (_: DailyDeals): RoomKind[] => [];

import { AWARDS as KILLER_AWARDS } from '../protocol/games/killer.ts';
import { AWARDS as RACE_AWARDS } from '../protocol/games/race.ts';
import { AWARDS as SHEEP_AWARDS } from '../protocol/games/sheep/party/messages.ts';
import type { DailyDeals } from '../scores/daily/daily-deals.ts';
import { dailyRoom } from './daily/room.ts';
import { poolRooms } from './eight-ball/room.ts';
import { partyRoom } from './party/room.ts';
import { raceRoom } from './race/room.ts';
import type { RoomKind } from './rooms/room-kind.ts';
import type { Services } from './services.ts';
import { sheepPartyRoom } from './sheep/party/room.ts';
import { sheepRoom } from './sheep/room.ts';
import { trialRoom } from './sheep/trial-room.ts';

/** Every kind of room that a server offers. */
export function roomKinds(services: Services, daily: DailyDeals): RoomKind[] {
  const [pool, killer, clearance] = poolRooms(services, daily.tries);
  const race = raceRoom(services);
  const party = partyRoom({
    sheep: { kind: sheepPartyRoom, awards: SHEEP_AWARDS },
    race: { kind: race, awards: RACE_AWARDS },
    killer: { kind: killer, awards: KILLER_AWARDS },
  });
  return [pool, killer, clearance, sheepRoom, sheepPartyRoom, race, party, dailyRoom(daily), trialRoom(daily.tries)];
}

// What a caller is shown of a race room or a party, and what Enter asks for there.
import { counted } from '../../../core/text/text.ts';
import { RACE_INFO } from '../../../games/peanuts/race/info.ts';
import { hasBeenCalled, inOrder } from '../../../games/peanuts/race/standings.ts';
import { cardsLeft, headlineOf, noteOn } from '../../../games/peanuts/race/wording.ts';
import { EVENT_TITLES, type PartyNews, type PartyRequest } from '../../../protocol/games/party.ts';
import { runnersOf, type RaceFollower } from '../../../protocol/games/race-follower.ts';
import type { Envelope } from '../../../protocol/rooms/messages.ts';
import type { RoomRequest, Roster } from '../../../protocol/rooms/roster.ts';
import type { RoomRow, RoomSight } from '../../../terminal/room/caller-room.ts';

export type Known = {
  readonly isParty: boolean;
  readonly roster: Roster;
  /** Those of this round. */
  readonly party: PartyNews | undefined;
  readonly race: RaceFollower;
};

type Offer = { readonly action?: string; readonly asks?: Envelope };
type Part = Omit<RoomSight, 'stage' | 'title' | 'code'> & Offer;

const ofRoom = (action: string, request: RoomRequest): Offer => ({ action, asks: { to: 'room', request } });

const ofParty = (action: string, act: PartyRequest['act'], { round, stage }: PartyNews): Offer => ({
  action,
  asks: { to: 'game', request: { type: 'party', act, round, stage } satisfies PartyRequest },
});

const isSeated = ({ seats }: Roster): boolean => seats.some(({ isYours }) => isYours);

function lobby({ roster, isParty }: Known): Part {
  const rows = roster.seats.map(({ name, state, isYours }): RoomRow => {
    const isFree = state === 'open';
    return { name: isFree ? 'Free seat' : name, isYours, note: isFree ? 'for a friend or a bot' : state };
  });
  const lines = [
    roster.about,
    ...(isParty ? ['You play the Peanuts races here. The other events are on the big screen.'] : []),
    roster.isHost ? 'Press Enter when everyone is here.' : 'The host starts the game.',
  ];
  const headline = `Friends join with the code ${roster.code}`;
  return { headline, rows, lines, ...(roster.isHost && ofRoom('Start', { type: 'start' })) };
}

function rematch({ phase, seatsWithin, wantsRematch }: Roster, action: string): Offer {
  return phase === 'over' && seatsWithin > 0 && !wantsRematch ? ofRoom(action, { type: 'rematch' }) : {};
}

function race({ roster, race: follower, isParty }: Known): Part {
  const { news, tables } = follower.snapshot();
  if (!news || news.startsInMs > 0) return { headline: 'Get ready...', rows: [], lines: [], teachesRace: true };
  const runners = runnersOf(news, roster.seats);
  const rows = runners.map((each): RoomRow => ({ ...each, left: cardsLeft(each), note: noteOn(each) }));
  const headline = headlineOf(runners);
  if (news.record) {
    const asked = roster.othersForRematch.map((name) => `${name} has asked for a rematch.`);
    const lines = roster.wantsRematch ? ['You have asked for a rematch.'] : asked;
    return {
      headline,
      rows: inOrder(runners).map((seat) => rows[seat]!),
      lines,
      ...(!isParty && rematch(roster, 'Rematch')),
    };
  }
  const table = tables.find(({ seat }) => runners[seat]!.isYours && runners[seat]!.status === 'racing');
  const alert = table && hasBeenCalled(runners) ? `Last minute! ${headline}` : undefined;
  const lines = isSeated(roster) ? [] : ['You are watching. You get a seat when this race is over, if one is free.'];
  return { headline, rows, lines, clock: follower.clock, table, alert };
}

function atParty(known: Known, party: PartyNews): Part {
  const { roster } = known;
  const { stage, events, event, standings, ready, awards } = party;
  const [title, isRace] = [EVENT_TITLES[events[event]!], events[event] === 'race'];
  if (stage === 'play' && isRace) return race(known);
  const rows = inOrder(standings).map((seat): RoomRow => {
    const { place, points, gained } = standings[seat]!;
    const note = `${counted(points, 'point')}${stage === 'standings' ? ` (+${gained})` : ''}`;
    return { name: '', isYours: false, ...roster.seats[seat], place, note };
  });
  if (stage === 'podium') {
    const lines = awards.map((award) => `${award.title}: ${roster.seats[award.seat]?.name ?? ''} ${award.why}`);
    return { headline: 'The final standings', rows, lines, ...rematch(roster, 'Play again') };
  }
  if (stage === 'standings')
    return { headline: `After ${title}`, rows, lines: [], ...(roster.isHost && ofParty('Go on', 'go-on', party)) };
  const mustSay = stage === 'lesson' && roster.seats.some(({ isYours }, seat) => isYours && !ready.includes(seat));
  return {
    headline: stage === 'lesson' ? `Next: ${title}` : `${title} is being played`,
    rows,
    lines: isRace ? [] : ['Watch the big screen. This event cannot be played in a terminal.'],
    teachesRace: isRace,
    ...(mustSay && ofParty('Ready', 'ready', party)),
  };
}

export function sightOf(known: Known): RoomSight & Offer {
  const { roster, party, isParty } = known;
  const part = party ? atParty(known, party) : isParty || roster.phase === 'waiting' ? lobby(known) : race(known);
  const title = party
    ? `Party: event ${party.event + 1} of ${party.events.length}`
    : isParty
      ? 'Party'
      : RACE_INFO.title;
  return { ...part, title, code: roster.code, stage: `${roster.round} ${roster.phase} ${party?.stage}` };
}

// Sheep in a room: `#/sheep?room=CODE`.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SHEEP_ROOM, type SheepNews, type SheepRequest } from '../../../protocol/games/sheep/messages.ts';
import { EASY_BOTS, SHARED_SCREEN } from '../../../protocol/games/sheep/options.ts';
import type { Roster } from '../../../protocol/rooms/roster.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { RoomButton, RoomPanel } from '../../online/room-panel.tsx';
import { useRoom } from '../../online/use-room.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import type { ServerIni } from '../../storage/file-defaults.ts';
import { GameShell } from '../../ui/game-shell.tsx';
import { ask } from '../../ui/question.tsx';
import { pageTimers } from '../../app/timers.ts';
import { Help } from '../ui/help.tsx';
import { useGamepads } from '../input/use-gamepads.ts';
import { DisplayOptions } from '../ui/options-form.tsx';
import { prepareSheep } from '../prepare.ts';
import { refreshLevels } from '../state/levels.ts';
import { options } from '../state/options.ts';
import { keySetOf, peopleIn } from '../state/seats.ts';
import { GuestNotes, HostFields } from './ui/host-fields.tsx';
import { OnlineEnding } from './ui/ending.tsx';
import { OwnControls } from '../ui/own-controls.tsx';
import { changeOwnSeat, roomSeats } from '../state/own-seats.ts';
import { OnlineGameView } from './online-game.tsx';
import { playersIn, RoomGames } from './room-games.ts';

export async function prepare(ini: ServerIni): Promise<void> {
  await Promise.all([prepareSheep(ini), refreshLevels()]);
}

/** The room's options say the rest of what makes a game unranked. */
function RankingNote({ roster }: { readonly roster: Roster }): VNode | null {
  const hasBots = roster.seats.some(({ state }) => state === 'open' || state === 'bot');
  const why = roster.seatsWanted > 1 ? SHARED_SCREEN : hasBots && roster.botLevel !== 'hard' ? EASY_BOTS : undefined;
  return why ? <p class="field-note">{why}</p> : null;
}

export function Screen({ query }: ScreenProps): VNode {
  const games = useMemo(() => new RoomGames(pageTimers), []);
  const link: RoomLink<SheepRequest> = useRoom({ kind: SHEEP_ROOM, code: query.get('room') ?? '' }, (news: SheepNews) =>
    games.hear(news, link),
  );
  const roster = link.roster.value;
  const game = games.game.value;
  const seats = roomSeats(roster?.seats.map(({ name }) => name) ?? [], playersIn(roster));
  const isPlaying = roster?.phase === 'playing' && peopleIn(seats).length > 0 && link.state.value.is !== 'ended';

  useGamepads({
    seats,
    onLeave() {},
    onStart() {
      if (roster?.phase === 'over') void link.askRoom({ type: 'rematch' });
      else if (roster?.phase === 'waiting' && roster.isHost) void link.askRoom({ type: 'start' });
    },
    onJoin() {
      const player = peopleIn(seats).findLast((each) => seats[each]!.kind !== 'gamepad');
      if (player !== undefined) changeOwnSeat(keySetOf(seats, player), { kind: 'gamepad' });
    },
  });

  async function leave(): Promise<void> {
    const question = { title: 'Leave the room?', text: 'A bot will take your place in this game.', yes: 'Leave' };
    if (isPlaying && !(await ask(question))) return;
    void link.askRoom({ type: 'leave' });
    location.hash = '#/sheep?setup';
  }

  const controls = peopleIn(seats).length > 0 && <OwnControls seats={seats} />;
  return (
    <GameShell
      onNew={() => void leave()}
      options={
        <>
          {controls}
          <DisplayOptions />
        </>
      }
      help={<Help terms={game?.setup ?? options.value} setting="room" />}
    >
      {game && roster && (
        <OnlineGameView
          key={`${game.countInId} ${game.players.join()}`}
          game={game}
          seats={seats}
          link={link}
          tools={<RoomButton link={link} />}
          ending={(end, onWatch) => <OnlineEnding game={game} end={end} link={link} onWatch={onWatch} />}
        />
      )}
      <RoomPanel
        link={link}
        ownFields={
          <>
            {controls}
            {roster && <RankingNote roster={roster} />}
            {roster?.isHost === false && <GuestNotes about={roster.about} />}
          </>
        }
      >
        <HostFields link={link} />
      </RoomPanel>
    </GameShell>
  );
}

// "Race a friend": `#/peanuts?room=CODE`.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameRecord } from '../../core/rules/record.ts';
import { ordinal } from '../../core/text/text.ts';
import { inOrder } from '../../games/peanuts/race/standings.ts';
import { headlineOf, noteOn } from '../../games/peanuts/race/wording.ts';
import {
  RACE_MINUTES,
  RACE_ROOM,
  type RaceNews,
  type RaceOptions,
  type RaceRequest,
} from '../../protocol/games/race.ts';
import { RaceFollower, runnersOf } from '../../protocol/games/race-follower.ts';
import type { ScreenProps } from '../app/arcade-game.ts';
import { pageTimers } from '../app/timers.ts';
import { TableOptionFields } from '../card-table/ui/table-options.tsx';
import type { RoomLink } from '../online/room-link.ts';
import { RematchButton, RoomButton, RoomPanel } from '../online/room-panel.tsx';
import { useRoom, useRoomOptions } from '../online/use-room.ts';
import { ShareButton } from '../share/share-button.tsx';
import { AnimalFace } from '../ui/animals.tsx';
import { ChoiceField } from '../ui/forms/fields.tsx';
import { GameShell } from '../ui/game-shell.tsx';
import { useSnapshot } from '../ui/hooks/use-snapshot.ts';
import { notifyIfRefused } from '../ui/notices.tsx';
import { Panel } from '../ui/panel.tsx';
import { ask } from '../ui/question.tsx';
import { RaceView } from './event.tsx';
import { RaceHelp } from './help.tsx';
import { linesOfRace, RaceLink } from './replay/race-link.tsx';
import { RaceReplay } from './replay/viewer.tsx';
import './screen.css';

type RoundProps = { readonly link: RoomLink<RaceRequest>; readonly follower: RaceFollower };

const FIELD_SIZES = [2, 3, 4, 6, 8];

function HostFields({ link }: { readonly link: RoomLink }): VNode {
  const [options, send] = useRoomOptions<RaceOptions>(link);
  const change = (to: Partial<RaceOptions>): void => void notifyIfRefused(send({ ...options, ...to }));
  return (
    <>
      <ChoiceField
        label="Time limit, in minutes"
        note="The first PEANUTS! gives the others one last minute."
        value={options.minutes}
        choices={RACE_MINUTES.map((minutes) => [minutes, String(minutes)])}
        onChange={(minutes) => change({ minutes })}
      />
      <ChoiceField
        label="Players, at least"
        note="Up to eight people can join."
        value={options.players}
        choices={FIELD_SIZES.map((players) => [players, String(players)])}
        onChange={(players) => change({ players })}
      />
    </>
  );
}

function Round({ link, follower }: RoundProps): VNode {
  const { news } = useSnapshot(follower);
  const [watched, setWatched] = useState<GameRecord>();
  const seats = link.roster.value!.seats;
  if (watched) return <RaceReplay record={watched} seats={seats} onClose={() => setWatched(undefined)} />;
  const runners = news ? runnersOf(news, seats) : [];
  const record = news?.record;
  return (
    <>
      <RaceView link={link} follower={follower} role="both" hasOwnEnding />
      {record && (
        <Panel isOverAll kind="race-result" title={headlineOf(runners)}>
          <ol>
            {inOrder(runners).map((seat) => (
              <li key={seat}>
                <strong>{ordinal(runners[seat]!.place)}</strong>
                <AnimalFace animal={runners[seat]!.animal} />
                <bdi>{runners[seat]!.name}</bdi>
                <span>{noteOn(runners[seat]!)}</span>
              </li>
            ))}
          </ol>
          <div class="buttons">
            <RematchButton link={link} />
            <button class="button" onClick={() => setWatched(record)}>
              Watch the race
            </button>
            <ShareButton lines={linesOfRace(runners)}>
              <RaceLink record={record} />
            </ShareButton>
            <RoomButton link={link} />
          </div>
        </Panel>
      )}
    </>
  );
}

export function Screen({ query }: ScreenProps): VNode {
  const latest = useRef<{ readonly round: number; readonly follower: RaceFollower }>(null);
  const link: RoomLink<RaceRequest> = useRoom({ kind: RACE_ROOM, code: query.get('room') ?? '' }, (news: RaceNews) =>
    followerOf(link.roster.peek()!.round).hear(news),
  );
  const roster = link.roster.value;

  function followerOf(round: number): RaceFollower {
    if (latest.current?.round !== round)
      latest.current = { round, follower: new RaceFollower((request) => link.ask(request), pageTimers) };
    return latest.current.follower;
  }

  async function leave(): Promise<void> {
    const isRacing = roster?.phase === 'playing' && roster.seats.some(({ isYours }) => isYours);
    const question = { title: 'Leave the room?', text: 'A bot will take your place in this race.', yes: 'Leave' };
    if (isRacing && link.state.peek().is !== 'ended' && !(await ask(question))) return;
    void link.askRoom({ type: 'leave' });
    location.hash = `#/${RACE_ROOM}`;
  }

  return (
    <GameShell onNew={() => void leave()} options={<TableOptionFields />} help={<RaceHelp />}>
      {roster && roster.round > 0 ? (
        <Round key={roster.round} link={link} follower={followerOf(roster.round)} />
      ) : (
        <div class="layer card-layout" data-cloth="blue" />
      )}
      <RoomPanel link={link}>
        <HostFields link={link} />
      </RoomPanel>
    </GameShell>
  );
}

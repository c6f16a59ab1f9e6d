// Party rules in a room of their own: `#/sheep?party&room=CODE`.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { unwrap } from '../../../../core/result.ts';
import { replay } from '../../../../core/rules/replay.ts';
import { partySheep, type PartyRecord } from '../../../../games/sheep/party/game.ts';
import {
  SHEEP_PARTY_ROOM,
  type SheepPartyNews,
  type SheepPartyRequest,
} from '../../../../protocol/games/sheep/party/messages.ts';
import { unpackRound } from '../../../../protocol/games/sheep/party/record.ts';
import type { ScreenProps } from '../../../app/arcade-game.ts';
import { askRoom } from '../../../online/ask-room.ts';
import { NewsFeed } from '../../../online/event-view.ts';
import type { RoomLink } from '../../../online/room-link.ts';
import { RematchButton, RoomButton, RoomPanel } from '../../../online/room-panel.tsx';
import { useRoom } from '../../../online/use-room.ts';
import { ANIMALS } from '../../../ui/animals.tsx';
import { List } from '../../../ui/forms/fields.tsx';
import { GameShell } from '../../../ui/game-shell.tsx';
import { ask } from '../../../ui/question.tsx';
import { SheepShare, standingLine } from '../../ui/panels/share.tsx';
import { EventView, Lesson } from '../event.tsx';
import { RoundReplay } from '../replay.tsx';
import { PartyHelp, PartyOptions } from '../ui/help.tsx';

export { prepareSheep as prepare } from '../../prepare.ts';

const LEAVE = { title: 'Leave the room?', text: 'A bot will take your place in this round.', yes: 'Leave' };

function AnimalField({ link }: { readonly link: RoomLink }): VNode | null {
  const { seats = [], phase } = link.roster.value ?? {};
  const seat = seats.findIndex(({ isYours }) => isYours);
  if (seat < 0 || phase === 'playing') return null;
  return (
    <div class="field">
      <label for="sheep-animal">Your animal</label>
      <List
        id="sheep-animal"
        value={seats[seat]!.animal}
        choices={ANIMALS.map(({ name }, animal) => [animal, name])}
        onChange={(animal) => askRoom(link, { type: 'animal', seat, animal })}
      />
    </div>
  );
}

/** `own` is -1 for an onlooker. */
function RoundShare({ record, own }: { readonly record: PartyRecord; readonly own: number }): VNode {
  const scores = useMemo(() => unwrap(replay(partySheep, record)).state.world.scores, [record]);
  const standing = standingLine(scores, record.names ?? [], own in scores ? own : undefined);
  return <SheepShare lines={['Coverdisk Sheep online, party rules', standing]} record={() => record} />;
}

export function Screen({ query }: ScreenProps): VNode {
  const feed = useMemo(() => new NewsFeed<SheepPartyNews>(), []);
  const [record, setRecord] = useState<PartyRecord>();
  const [watched, setWatched] = useState<PartyRecord>();
  const link = useRoom<SheepPartyRequest, SheepPartyNews>(
    { kind: SHEEP_PARTY_ROOM, code: query.get('room') ?? '' },
    (news) => {
      if (news instanceof Uint8Array || news.type !== 'record') feed.add(news);
      else setRecord(unpackRound(news.record));
      if ('type' in news && news.type === 'round') setRecord(undefined);
    },
  );
  const roster = link.roster.value;
  const isOver = roster?.phase === 'over';

  useEffect(
    () => void (isOver && !record && link.state.value.is === 'open' && link.ask({ type: 'record' })),
    [isOver, record, link.state.value],
  );

  async function leave(): Promise<void> {
    const isFlying = roster?.phase === 'playing' && roster.seats.some(({ isYours }) => isYours);
    if (isFlying && !(await ask(LEAVE))) return;
    void link.askRoom({ type: 'leave' });
    location.hash = '#/sheep?cup';
  }

  const isWatching = isOver && record !== undefined && watched === record;
  return (
    <GameShell onNew={() => void leave()} options={<PartyOptions />} help={<PartyHelp />}>
      <div class="layer" hidden={isWatching}>
        <EventView link={link} feed={feed} role="both" />
        {isOver && (
          <div class="buttons sheep-round-end">
            <RoomButton link={link} />
            <button class="button" disabled={!record} onClick={() => setWatched(record)}>
              Watch again
            </button>
            {record && <RoundShare record={record} own={roster.seats.findIndex(({ isYours }) => isYours)} />}
            <RematchButton link={link} />
          </div>
        )}
      </div>
      {isWatching && <RoundReplay record={record} onClose={() => setWatched(undefined)} />}
      <RoomPanel link={link} ownFields={<AnimalField link={link} />}>
        <Lesson />
      </RoomPanel>
    </GameShell>
  );
}

import type { VNode } from 'preact';
import { listOf } from '../../../../core/text/text.ts';
import { leadersOf } from '../../../../games/sheep/scoring.ts';
import type { End, SheepRequest } from '../../../../protocol/games/sheep/messages.ts';
import { askRoom } from '../../../online/ask-room.ts';
import type { RoomLink } from '../../../online/room-link.ts';
import { RematchButton, RoomButton } from '../../../online/room-panel.tsx';
import { scoresAddress } from '../../../high-scores/addresses.ts';
import { useShortcuts } from '../../../input/keys.ts';
import { notifyIfRefused } from '../../../ui/notices.tsx';
import { ResultPanel, WatchButton } from '../../ui/panels/result-panel.tsx';
import { SheepShare, standingLine } from '../../ui/panels/share.tsx';
import { bestPersonIn } from '../../state/seats.ts';
import type { Recording, SheepRecord } from '../../state/round.ts';
import { roomSeats } from '../../state/own-seats.ts';
import type { OnlineGame } from '../room-games.ts';

type Props = {
  readonly game: OnlineGame;
  readonly end: End;
  readonly link: RoomLink<SheepRequest>;
  readonly onWatch: (recording: Recording) => void;
};

function Ranking({ game: { levelName }, end: { ranking, names } }: Pick<Props, 'game' | 'end'>): VNode {
  if ('why' in ranking) return <p>{ranking.why}</p>;
  const ranked = ranking.seats.map((seat) => names[seat]!);
  return (
    <p>
      This game was ranked for {listOf(ranked, 'and')}. See{' '}
      {/* In this tab it would leave the room, and lose the rematch. */}
      <a href={scoresAddress({ game: 'sheep', board: ranking.board })} target="_blank">
        the table of {levelName}
      </a>
      .
    </p>
  );
}

export function OnlineEnding({ game, end, link, onWatch }: Props): VNode {
  const { names, scores, wins, shepherd } = end;

  async function record(): Promise<SheepRecord | undefined> {
    if (!game.record.peek()) await notifyIfRefused(link.ask({ type: 'record' }));
    return game.record.peek();
  }

  useShortcuts({ ENTER: () => askRoom(link, { type: 'rematch' }) }, game.players.length > 0);

  const seats = roomSeats(names, game.players);
  const lines = [`Coverdisk Sheep online, ${game.levelName}`, standingLine(scores, names, bestPersonIn(seats, scores))];
  const buttons = (
    <>
      <WatchButton onPress={() => void record().then((whole) => whole && onWatch({ record: whole, seats }))} />
      <SheepShare lines={lines} record={record} />
      <RoomButton link={link} />
      <RematchButton link={link} />
    </>
  );
  return (
    <ResultPanel
      outcome={{ scores, winners: leadersOf(scores) }}
      shepherd={shepherd}
      names={names}
      wins={wins}
      buttons={buttons}
    >
      <Ranking game={game} end={end} />
    </ResultPanel>
  );
}

import type { VNode } from 'preact';
import { listOf, ordinal } from '../../../../core/text/text.ts';
import { CUP_ROUNDS } from '../../../../games/sheep/info.ts';
import { cupStandings } from '../../../../games/sheep/party/cup.ts';
import type { PartyRecord } from '../../../../games/sheep/party/game.ts';
import { keepFocus } from '../../../input/keys.ts';
import { linkTo } from '../../../share/links.ts';
import { AnimalFace } from '../../../ui/animals.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { EnterButton, WatchButton } from '../../ui/panels/result-panel.tsx';
import { SheepShare } from '../../ui/panels/share.tsx';
import { winnersOf } from '../ui/field.tsx';
import { nameOfSeat, type CupSeat } from './seats.ts';
import { TallyTable } from '../../ui/panels/tally-table.tsx';

type StandingsProps = {
  readonly seats: readonly CupSeat[];
  /** The scores of each round so far. */
  readonly rounds: readonly (readonly number[])[];
  readonly onNext: () => void;
  readonly onWatch: () => void;
  readonly record: () => PartyRecord;
};

export function StandingsPanel({ seats, rounds, onNext, onWatch, record }: StandingsProps): VNode {
  const [names, scores, standings] = [seats.map(nameOfSeat), rounds.at(-1)!, cupStandings(rounds)];
  const isLast = rounds.length >= CUP_ROUNDS;
  const champions = standings.filter(({ place }) => place === 1).map(({ player }) => names[player]!);
  const lines = [
    `Coverdisk Sheep, party cup${isLast ? '' : ` after round ${rounds.length} of ${CUP_ROUNDS}`}`,
    standings.map(({ player, place, points }) => `${ordinal(place)} ${names[player]} ${points}`).join(', '),
  ];
  return (
    <Panel label="Standings" kind="sheep-overlay sheep-ending sheep-standings">
      <header>
        <h2>
          {isLast
            ? `${listOf(champions, 'and')} ${champions.length > 1 ? 'share' : 'wins'} the cup!`
            : `Round ${rounds.length} of ${CUP_ROUNDS}`}
        </h2>
        <p role="alert">{isLast ? `The last round: ${winnersOf({ scores }, names)}` : winnersOf({ scores }, names)}</p>
      </header>
      <TallyTable headings={['Round', 'Cup']}>
        {standings.map(({ player, place, points, gained }) => (
          <tr key={player} class={place === 1 ? 'won' : undefined}>
            <th scope="row">
              {ordinal(place)} <AnimalFace animal={seats[player]!.animal} /> <bdi>{names[player]}</bdi>
            </th>
            <td>{scores[player]}</td>
            <td>
              {points} <small>(+{gained})</small>
            </td>
          </tr>
        ))}
      </TallyTable>
      <div class="buttons" onMouseDown={keepFocus}>
        <WatchButton onPress={onWatch} />
        <SheepShare lines={lines} link={linkTo('sheep', { cup: '' })} record={record} />
        <EnterButton label={isLast ? 'New cup' : 'Next round'} onPress={onNext} />
      </div>
    </Panel>
  );
}

// A finished race: one player's table, and everyone's progress beside it.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { unwrap } from '../../../core/result.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { peanutsRace } from '../../../games/peanuts/race/game.ts';
import { headlineOf } from '../../../games/peanuts/race/wording.ts';
import { runnersOf } from '../../../protocol/games/race-follower.ts';
import type { SeatView } from '../../../protocol/rooms/roster.ts';
import { pageTimers } from '../../app/timers.ts';
import { CardTable } from '../../card-table/draw/card-table.tsx';
import { PilesInWords } from '../../card-table/replay/piles-in-words.tsx';
import '../../card-table/replay/replay.css';
import { TableControl } from '../../card-table/state/control.ts';
import { tableOptions } from '../../card-table/ui/table-options.tsx';
import { useShortcuts } from '../../input/keys.ts';
import { LOOK } from '../../peanuts/draw/look.ts';
import { gaugesOf } from '../../peanuts/ui/gauges.tsx';
import { ReplayBar } from '../../replay/replay-bar.tsx';
import { ShareDialog } from '../../share/share-dialog.tsx';
import { List } from '../../ui/forms/fields.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Lanes } from '../lanes.tsx';
import { DrawPileGauge } from '../own-table.tsx';
import '../race.css';
import { linesOfRace, RaceLink } from './race-link.tsx';
import { RacePlayer } from './race-player.ts';
import './viewer.css';

type RaceReplayProps = {
  /** It must be known to replay. */
  readonly record: GameRecord;
  /** Those of the room that it was played in, for their animals. */
  readonly seats?: readonly SeatView[];
  readonly onClose: () => void;
};

export function RaceReplay({ record, seats, onClose }: RaceReplayProps): VNode {
  const log = useMemo(() => unwrap(GameLog.resume(peanutsRace, record)), [record]);
  const player = useMemo(() => new RacePlayer(log, pageTimers), [log]);
  const [watched, setWatched] = useState(log.outcome?.winners[0] ?? 0);
  const [isSharing, setSharing] = useState(false);
  const table = player.tables[watched]!;
  const control = useMemo(() => new TableControl(table), [table]);
  const players = player.tables.map((_, seat): SeatView => ({
    name: record.names?.[seat] ?? `Player ${seat + 1}`,
    animal: seats?.[seat]?.animal ?? seat,
    state: 'here',
    isYours: seat === watched,
  }));
  const runners = runnersOf(player.fieldAt(), players);
  const { view } = table.snapshot();
  useShortcuts(Object.fromEntries(players.map((_, seat) => [seat + 1, () => setWatched(seat)])));

  return (
    <div class="layer card-layout race-replay" data-cloth="blue">
      <div class="race">
        <Lanes runners={runners} size="beside" />
        <div class="table-top">
          <CardTable
            key={watched}
            isWatched
            control={control}
            look={{ ...LOOK, showsKeys: false, hasFourColours: tableOptions.value.hasFourColours }}
            panels={{ ...gaugesOf(table), score: <DrawPileGauge left={view.reserve.count} /> }}
            advice={player.isAtEnd && log.outcome && <p class="hint-line">{headlineOf(runners)}.</p>}
          />
          <PilesInWords table={view} />
        </div>
      </div>
      <footer class="table-footer">
        <div class="watch-bar">
          <div class="watch-caption">
            <IconButton icon="earlier" label="Back" onPress={onClose} />
            <List
              data-passes-keys
              aria-label="Whose table"
              value={watched}
              choices={players.map(({ name }, seat) => [seat, name])}
              onChange={setWatched}
            />
            <IconButton label="Share" onPress={() => setSharing(true)} />
          </div>
          <ReplayBar player={player} onClose={onClose} ownKeys={[[['1–8'], 'Whose table to watch']]} />
        </div>
      </footer>
      {isSharing && (
        <ShareDialog
          lines={linesOfRace(runnersOf(player.fieldAt(player.length), players))}
          onClose={() => setSharing(false)}
        >
          <RaceLink record={record} />
        </ShareDialog>
      )}
    </div>
  );
}

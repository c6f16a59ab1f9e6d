// A clearance against a friend's ghost, shot by shot.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GameLog } from '../../../core/rules/game-log.ts';
import { counted } from '../../../core/text/text.ts';
import { ballsLeftIn, clearance, type ClearanceLog } from '../../../games/eight-ball/clearance/game.ts';
import { shotsIn, type ClearanceState } from '../../../games/eight-ball/clearance/rules.ts';
import { useShortcuts } from '../../input/keys.ts';
import { ShareButton } from '../../share/share-button.tsx';
import { verdictAgainst, type GameSummary } from '../../share/verdict.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { ClearanceTable } from '../clearance/clearance-table.ts';
import { ClearancePlay } from '../clearance/play.tsx';
import { ClearanceResult, Marks } from '../clearance/result.tsx';
import { achievedIn, marksText, shotsText } from '../clearance/wording.ts';
import { answerTo, keepAnswer } from '../state/kept-tries.ts';
import { SHARED_TITLE } from '../ui/names.ts';
import { ghostBalls } from './ghost-balls.ts';
import { Pace } from './pace.tsx';

export type ClearanceGhost = { readonly name: string; readonly packed: string; readonly log: ClearanceLog };

function summaryIn(end: ClearanceState): GameSummary {
  const { words, merit } = achievedIn(end);
  return { words: end.status === 'cleared' ? shotsText(shotsIn(end)) : words, merit: [merit] };
}

function tableFor({ packed, log: ghost }: ClearanceGhost, kept = answerTo(packed)): ClearanceTable {
  const resumed = kept && GameLog.resume(clearance, kept);
  const log = resumed?.ok ? resumed.value : GameLog.start(clearance, ghost.header.setup);
  return ClearanceTable.local(log, () => keepAnswer(packed, log.record(), Boolean(log.outcome)));
}

function paceOf(game: ClearanceState): string {
  if (game.status !== 'playing') return summaryIn(game).words;
  const reds = ballsLeftIn(game) - 1;
  return `Shot ${shotsIn(game) + 1}: ${reds > 0 ? counted(reds, 'red') : 'black'}`;
}

export function BeatClearance({ ghost }: { readonly ghost: ClearanceGhost }): VNode {
  const { name, log } = ghost;
  const [table, setTable] = useState(() => tableFor(ghost));
  const [isGhostShown, showGhost] = useState(true);
  const { end, state } = table;
  const strokes = table.shown.marks.length;
  const overlay = useMemo(() => ghostBalls(log, strokes, state), [log, strokes, state]);
  const again = (): void => setTable(tableFor(ghost, log.header));
  const toggleGhost = (): void => showGhost(!isGhostShown);
  useShortcuts({ G: toggleGhost }, !end);

  const theirs = summaryIn(log.state);
  const verdict = end && verdictAgainst(name, summaryIn(end), theirs);
  const cover = verdict && (
    <ClearanceResult title={verdict.headline} isGlad={verdict.result === 'won'}>
      <Marks game={end} />
      <p>
        {verdict.detail} Par is {end.setup.par}.
      </p>
      <div class="buttons">
        <button class="button primary" onClick={again}>
          Try again
        </button>
        <ShareButton
          lines={[`${SHARED_TITLE}, a clearance`, achievedIn(end).words, marksText(end), verdict.boast].filter(Boolean)}
          ghost={() => table.record}
        />
        <a class="button" href="#/8ball?daily">
          Today’s table
        </a>
      </div>
    </ClearanceResult>
  );
  return (
    <ClearancePlay
      table={table}
      onAgain={again}
      cover={cover}
      overlay={isGhostShown ? overlay : undefined}
      clock={
        <Pace
          name={name}
          words={strokes === 0 ? theirs.words : paceOf(log.stateAfter(Math.min(strokes, log.steps.length)))}
        />
      }
      tools={() => <IconButton icon="friend" label="Ghost" isPressed={isGhostShown} onPress={toggleGhost} />}
    />
  );
}

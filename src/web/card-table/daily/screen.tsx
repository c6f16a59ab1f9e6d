// A whole screen of the daily deal: the ordinary table, with no undo and no hint.
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/text/text.ts';
import { seenFrom } from '../../../games/patience/review/past-game.ts';
import { useShortcuts } from '../../input/keys.ts';
import { ChallengePanel } from '../../today/challenge-panels.tsx';
import { ShareTry } from '../../today/share-challenge.tsx';
import { dayName } from '../../today/wording.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { notifyIfRefused } from '../../ui/notices.tsx';
import { ask } from '../../ui/question.tsx';
import { CardTable, type GameLook } from '../draw/card-table.tsx';
import { ReviewPanel } from '../review/review.tsx';
import { CurrentReview, useReview } from '../review/use-review.ts';
import type { TableSession } from '../state/control.ts';
import { CardLayout } from '../ui/layout.tsx';
import { tableOptions } from '../ui/table-options.tsx';
import { TimePlayed } from '../ui/toolbar.tsx';
import { DailyAdvice } from './advice.tsx';
import './daily.css';
import type { DailyDealer } from './dealer.ts';
import { EndPanel } from './end-panel.tsx';
import type { DailyTable } from './table.ts';
import { useDaily } from './use-daily.ts';

export type DailyEndingProps = {
  readonly session: TableSession;
  /** Lays out the end. `winTitle` heads a game that the rules have finished. */
  readonly panel: (winTitle: ComponentChildren, verdict: ComponentChildren) => VNode;
};

type DailyCardGameProps = {
  readonly dealer: DailyDealer;
  readonly query: URLSearchParams;
  readonly look: GameLook;
  readonly panelsOf?: (session: TableSession) => Readonly<Record<string, ComponentChildren>>;
  /** For one who has never moved a card in this game. */
  readonly firstHint: string;
  /** How the game scores, in a sentence. */
  readonly scoring: string;
  /** What a game that is given up scores, in a sentence. */
  readonly forfeit: string;
  readonly options: ComponentChildren;
  readonly help: ComponentChildren;
  readonly Ending: FunctionComponent<DailyEndingProps>;
};

type InPlayProps = { readonly table: DailyTable; readonly onGiveUp: () => void };

const BADGES: Readonly<Record<DailyTable['kind'], string>> = {
  ranked: 'Ranked',
  practice: 'Practice',
  local: 'Daily',
  late: 'Late',
};

function Strip({ table: { session, day, kind }, onGiveUp }: InPlayProps): VNode {
  const { moveCount, outcome, view } = useSnapshot(session);
  return (
    <>
      <div class="tools">
        <strong class="daily-badge" data-ranked={kind === 'ranked' || undefined}>
          {BADGES[kind]}
        </strong>
      </div>
      <div class="facts daily-facts">
        <span class={view.variant.hasClock ? undefined : 'if-roomy'}>
          <span class="if-roomy">Daily deal of </span>
          {dayName(day)}
        </span>
        <span class="if-roomy">{counted(moveCount, 'move')}</span>
        {!view.variant.hasClock && (
          <>
            <span class="if-roomy">{counted(view.score, 'point')}</span>
            <TimePlayed clock={session.clock} />
          </>
        )}
      </div>
      <div class="tools">
        <IconButton label="Give up" isEnabled={!outcome} onPress={onGiveUp} />
      </div>
    </>
  );
}

/** The children show while the game goes on. */
function Playing(props: DailyCardGameProps & InPlayProps & { readonly children: ComponentChildren }): VNode {
  const { dealer, look, panelsOf, firstHint, Ending, table, onGiveUp, children } = props;
  const { session, control } = table;
  const snapshot = useSnapshot(session);
  // A review would be help, so there is none until the game is over.
  const isOver = snapshot.outcome !== undefined;
  const reviewing = useReview(isOver && snapshot.moveCount > 0 ? snapshot : undefined, () => seenFrom(session.past()));
  return (
    <CurrentReview.Provider value={reviewing}>
      <CardTable
        control={control}
        look={{ ...look, hasFourColours: tableOptions.value.hasFourColours }}
        panels={panelsOf?.(session)}
        hinted={table.better?.value?.[0]}
        advice={<DailyAdvice game={dealer.game} {...{ table, firstHint, onGiveUp }} />}
      />
      {isOver ? (
        <Ending
          session={session}
          panel={(winTitle, verdict) => (
            <EndPanel game={dealer.game} table={table} winTitle={winTitle}>
              {verdict}
            </EndPanel>
          )}
        />
      ) : (
        children
      )}
      {reviewing?.isOpen && <ReviewPanel reviewing={reviewing} look={look} onPlayOn={table.playOn} />}
    </CurrentReview.Provider>
  );
}

export function DailyCardGame(props: DailyCardGameProps): VNode {
  const { dealer, query, look, scoring, forfeit, options, help } = props;
  const { challenge, table } = useDaily(dealer, query);
  const [showsOptions, setShowsOptions] = useState(false);
  const isOn = (): boolean => table !== undefined && !table.session.ending;

  async function giveUp(): Promise<void> {
    if (!table || !isOn()) return;
    const text = `${table.kind === 'ranked' ? 'Your one ranked try at this deal' : 'The game'} ends. ${forfeit}`;
    if (!(await ask({ title: 'Give up?', text, yes: 'Give up' })) || !isOn()) return;
    await notifyIfRefused(table.session.giveUp());
  }
  function leave(): void {
    if (isOn()) void giveUp();
    else location.hash = `#/${dealer.game}`;
  }
  useShortcuts({ N: leave, Q: leave, O: () => setShowsOptions(true) });

  const inPlay = table && { table, onGiveUp: () => void giveUp() };
  const panel = (
    <ChallengePanel
      challenge={challenge}
      title="Daily deal"
      actions={(day) => <ShareTry name="daily deal" day={day} />}
    />
  );
  return (
    <CardLayout
      onNew={leave}
      options={options}
      help={
        <>
          <p>
            <strong>The daily deal</strong> is the same for everyone, and can be won. It has no undo or hint. {scoring}{' '}
            A tie goes to the faster game. Online you have one ranked try, and its clock runs even while this is open,
            or if you leave.
          </p>
          {help}
        </>
      }
      cloth={look.cloth}
      footer={inPlay && <Strip key={table.key} {...inPlay} />}
    >
      {inPlay ? (
        <Playing key={table.key} {...props} {...inPlay}>
          {panel}
        </Playing>
      ) : (
        panel
      )}
      {showsOptions && (
        <Dialog title="Options" onClose={() => setShowsOptions(false)}>
          {options}
        </Dialog>
      )}
    </CardLayout>
  );
}

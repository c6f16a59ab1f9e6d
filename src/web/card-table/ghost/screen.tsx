// `#/GAME?beat=…`: a friend's deal under the friend's rules, with their progress above the table.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import { useRecordForReports } from '../../app/bug-report.ts';
import { useShortcuts } from '../../input/keys.ts';
import { BEAT_FIELD } from '../../share/ghost.ts';
import type { KeptSeries } from '../../storage/kept-series.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { ask } from '../../ui/question.tsx';
import type { Dealer, Dealt } from '../dealing/dealer.ts';
import { useClockAtTable } from '../dealing/use-dealing.ts';
import { CardTable, type GameLook } from '../draw/card-table.tsx';
import { useLocalReview } from '../review/local-review.ts';
import { handedOver } from '../review/play-on.ts';
import { ReviewPanel } from '../review/review.tsx';
import { CurrentReview } from '../review/use-review.ts';
import type { TableSession } from '../state/control.ts';
import { CardLayout } from '../ui/layout.tsx';
import { tableOptions } from '../ui/table-options.tsx';
import { TimePlayed, Toolbar } from '../ui/toolbar.tsx';
import { GhostAdvice } from './advice.tsx';
import { openCardGhost } from './card-ghost.ts';
import { GhostPlay } from './ghost-play.ts';
import './ghost.css';
import { GhostLanes } from './lanes.tsx';
import { BadLinkPanel, EndPanel, StartPanel } from './panels.tsx';
import type { GhostSeries } from './series.ts';

type GhostGameProps<Setup> = {
  readonly dealer: Dealer<Setup>;
  readonly series: KeptSeries<GhostSeries<Setup>>;
  readonly query: URLSearchParams;
  readonly look: GameLook;
  readonly panelsOf?: (session: TableSession) => Readonly<Record<string, ComponentChildren>>;
  /** For one who has never moved a card in this game. */
  readonly firstHint: string;
  readonly options: ComponentChildren;
  /** The setup is undefined until the link has been read. */
  readonly helpFor: (setup: Setup | undefined) => ComponentChildren;
};

type PlayingProps<Setup extends Deal> = GhostGameProps<Setup> & {
  readonly play: GhostPlay<Setup>;
  readonly dealt: Dealt<Setup>;
};

function Playing<Setup extends Deal>(props: PlayingProps<Setup>): VNode {
  const { dealer, look, panelsOf, firstHint, options, helpFor, play, dealt } = props;
  const { session, control, hints, autoMoves, isTimed } = dealt;
  const { outcome, canUndo } = useSnapshot(session);
  const isOver = outcome !== undefined || play.isGivenUp;
  const mayHelp = !isTimed && !isOver;
  const reviewing = useLocalReview({ ...dealt, isTimed: !isOver });
  const hint = hints.hint.value;
  useRecordForReports(() => session.record());
  useClockAtTable(isOver ? undefined : session.clock);

  async function giveUp(): Promise<void> {
    if (isOver || !(await ask({ title: 'Give up?', text: 'Your game ends as it stands.', yes: 'Give up' }))) return;
    play.giveUp();
  }
  function leave(): void {
    if (isOver) location.hash = `#/${dealer.game.id}`;
    else void giveUp();
  }
  const undo = (): void => void autoMoves.undo();
  useShortcuts({
    N: leave,
    Q: leave,
    ...(mayHelp && { U: undo, R: () => void autoMoves.redo(), H: () => void hints.askForHint() }),
  });

  return (
    <CardLayout
      onNew={leave}
      undo={mayHelp ? { isAllowed: canUndo, run: undo } : undefined}
      options={options}
      help={helpFor(dealt.setup)}
      cloth={look.cloth}
      header={<GhostLanes ghost={play.ghost} dealt={dealt} isOver={isOver} />}
      footer={
        <Toolbar dealt={{ ...dealt, isTimed: !mayHelp }} facts={!dealer.clock && <TimePlayed clock={session.clock} />}>
          <IconButton label="Give up" isEnabled={!isOver} onPress={() => void giveUp()} />
        </Toolbar>
      }
      cover={
        reviewing?.isOpen && (
          <ReviewPanel
            reviewing={reviewing}
            look={look}
            onPlayOn={(from) => {
              handedOver.value = { ...from, record: session.record() };
              leave();
            }}
          />
        )
      }
    >
      <CardTable
        control={control}
        look={{ ...look, hasFourColours: tableOptions.value.hasFourColours }}
        panels={panelsOf?.(session)}
        isCovered={isOver}
        hinted={typeof hint === 'object' ? hint.move : undefined}
        advice={
          !isOver && (
            <GhostAdvice game={dealer.game.id} dealt={dealt} firstHint={firstHint} onGiveUp={() => void giveUp()} />
          )
        }
      />
      <CurrentReview.Provider value={reviewing}>
        {isOver && <EndPanel dealer={dealer} play={play} dealt={dealt} />}
      </CurrentReview.Provider>
    </CardLayout>
  );
}

/** Undefined while the link is read. */
function useGhostPlay<Setup extends Deal>({
  dealer,
  series,
  query,
}: GhostGameProps<Setup>): Result<GhostPlay<Setup>> | undefined {
  const [play, setPlay] = useState<Result<GhostPlay<Setup>>>();
  useLayoutEffect(() => {
    let opened: GhostPlay<Setup> | undefined;
    let hasLeft = false;
    void openCardGhost(dealer.game, query.get(BEAT_FIELD)!).then((ghost) => {
      if (hasLeft) return;
      setPlay(ghost.ok ? ok((opened = new GhostPlay(dealer, series, ghost.value))) : ghost);
    });
    return () => {
      hasLeft = true;
      opened?.close();
    };
  }, []);
  return play;
}

export function GhostCardGame<Setup extends Deal>(props: GhostGameProps<Setup>): VNode {
  const { dealer, look, options, helpFor } = props;
  const opened = useGhostPlay(props);
  const play = opened?.ok ? opened.value : undefined;
  const dealt = play?.dealt.value;
  if (play && dealt) return <Playing key={dealt.serial} {...props} play={play} dealt={dealt} />;
  return (
    <CardLayout
      onNew={() => (location.hash = `#/${dealer.game.id}`)}
      options={options}
      help={helpFor(play?.ghost.setup)}
      cloth={look.cloth}
      footer={null}
    >
      {play && <StartPanel dealer={dealer} play={play} />}
      {opened?.ok === false && <BadLinkPanel game={dealer.game.id} why={opened.why} />}
    </CardLayout>
  );
}

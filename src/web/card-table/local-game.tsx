// A whole screen of patience: the frame, the table, its menus and its coach. Each game adds what is its own.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../core/result.ts';
import type { Deal } from '../../games/patience/deal.ts';
import { guideStep } from '../../games/patience/hints/guide.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useGameKeys } from '../input/keys.ts';
import { useSnapshot } from '../ui/hooks/use-snapshot.ts';
import { CardTable, type GameLook } from './draw/card-table.tsx';
import { Advice } from './coaching/advice.tsx';
import { TurningPointOffer } from './coaching/turning-point.tsx';
import { DealPicker } from './dealing/deal-picker.tsx';
import { earlierMoves, type Dealt } from './dealing/dealer.ts';
import { DifficultyPicker } from './dealing/difficulty.tsx';
import type { Dealing } from './dealing/dealing.ts';
import { Menu, type MenuItem } from './ui/menu.tsx';
import { useLocalReview } from './review/local-review.ts';
import { ReviewPanel } from './review/review.tsx';
import { CurrentReview } from './review/use-review.ts';
import { ResultPanel } from './ui/result-panel.tsx';
import { linkToDeal } from './ui/share-deal.tsx';
import { Statistics, type WayGroup } from './statistics/statistics.tsx';
import { CardLayout } from './ui/layout.tsx';
import { tableOptions } from './ui/table-options.tsx';
import { Toolbar } from './ui/toolbar.tsx';

/** A dialog's title and contents. */
type Sheet = readonly [title: string, contents: ComponentChildren];

type LocalCardGameProps<Setup extends Deal> = {
  readonly dealing: Dealing<Setup>;
  readonly dealt: Dealt<Setup>;
  readonly look: GameLook;
  readonly panels?: Readonly<Record<string, ComponentChildren>>;
  readonly firstHint: string;
  readonly options: ComponentChildren;
  readonly help: ComponentChildren;
  readonly wayGroups: readonly WayGroup[];
  /** Shown above the statistics. */
  readonly honours?: ComponentChildren;
  /** The game's own entries in the Game menu: other ways to play, and settings. It may have a Help menu too. */
  readonly modes?: readonly MenuItem[];
  readonly settings?: readonly Sheet[];
  readonly helpMenu?: readonly Sheet[];
  readonly tools?: ComponentChildren;
  readonly facts?: ComponentChildren;
  /** Covers the table once the game is over. */
  readonly ending: ComponentChildren;
  /** Takes the cloth's place. */
  readonly otherView?: ComponentChildren;
};

const isItem = (entry: MenuItem | Sheet): entry is MenuItem => typeof entry[1] === 'function';

export function LocalCardGame<Setup extends Deal>(props: LocalCardGameProps<Setup>): VNode {
  const { dealing, dealt, look, options, help, modes = [], settings = [], helpMenu, otherView } = props;
  const { session, control, hints, autoMoves, setup, number, isTimed, serial } = dealt;
  const { game, resultsStore, setupFor, wayOf, clock, difficulty } = dealing.dealer;
  const { view, outcome, canUndo } = useSnapshot(session);
  const [openTitle, setOpenTitle] = useState<string>();
  const close = (): void => setOpenTitle(undefined);
  const reviewing = useLocalReview(dealt);
  const dealAnew = (): void => void dealing.dealAtRandom();

  const keys: Readonly<Record<string, () => unknown>> = {
    N: dealAnew,
    O: () => setOpenTitle('Options'),
    ...(isTimed
      ? {}
      : { U: () => autoMoves.undo(), R: () => hints.isLost.peek() || autoMoves.redo(), H: () => hints.askForHint() }),
  };
  useGameKeys(({ key, repeat }) => {
    // Under a panel there is nothing to deal, but Space must still not press the last button again.
    if (key === ' ') return Boolean((outcome ?? hints.isLost.peek()) && document.activeElement?.matches('.tool'));
    const action = keys[key.toUpperCase()];
    // Only undo and redo are worth holding down.
    if (!repeat || /[ur]/i.test(key)) action?.();
    return action !== undefined;
  });

  const inPlay = number === undefined || outcome ? undefined : { way: wayOf(setup, isTimed), deal: number };
  const dailyAddress = `#/${game.id}?daily`;
  const deals: readonly (MenuItem | Sheet)[] = [
    ['Deal', dealAnew],
    ['Restart this deal', () => void dealing.restart()],
    [
      'Difficulty',
      <DifficultyPicker
        chosen={difficulty.value}
        onPick={(picked) => {
          close();
          difficulty.value = picked;
          dealAnew();
        }}
        onGuide={() => {
          close();
          void dealing.dealGuided();
        }}
      />,
    ],
    [
      'Pick or share a deal',
      <DealPicker
        number={number}
        link={linkToDeal(game, setup)}
        onPick={(deal) => {
          close();
          void dealing.deal(unwrap(setupFor(deal)), `Open deal ${deal}?`);
        }}
      />,
    ],
  ];
  const rest: readonly (MenuItem | Sheet)[] = [
    ...(reviewing ? [['Review this game', reviewing.open] as const] : []),
    [
      'Statistics',
      <>
        {props.honours}
        <Statistics
          resultsStore={resultsStore.value}
          groups={props.wayGroups}
          hasScores={clock !== undefined}
          inPlay={inPlay}
        />
      </>,
    ],
    ...settings,
  ];
  const groups = [deals, [['Daily deal', () => (location.hash = dailyAddress)] as const, ...modes], rest];
  const asItem = (entry: MenuItem | Sheet): MenuItem =>
    isItem(entry) ? entry : [`${entry[0]}…`, () => setOpenTitle(entry[0])];
  const sheet = [...groups.flat(), ...(helpMenu ?? []), ['Options', options] as const].find(
    (entry): entry is Sheet => entry[0] === openTitle,
  );
  const hint = hints.hint.value;
  const step = dealing.isGuided ? guideStep(earlierMoves(session), view) : undefined;

  return (
    <CardLayout
      onNew={dealAnew}
      undo={isTimed ? undefined : { isAllowed: canUndo, run: () => void autoMoves.undo() }}
      options={options}
      help={help}
      cloth={look.cloth}
      cover={
        reviewing?.isOpen && (
          <ReviewPanel
            reviewing={reviewing}
            look={look}
            isLost={hints.isLost.value}
            onPlayOn={(from) => void dealing.playOn(from)}
          />
        )
      }
      footer={
        <Toolbar dealt={dealt} facts={props.facts}>
          <Menu name="Game" groups={groups.map((group) => group.map(asItem))} />
          {helpMenu && <Menu name="Help" groups={[helpMenu.map(asItem)]} />}
          {props.tools}
          <a class="tool if-wide" href={dailyAddress}>
            Daily deal
          </a>
        </Toolbar>
      }
    >
      {otherView ?? (
        <CardTable
          key={serial}
          control={control}
          look={{ ...look, hasFourColours: tableOptions.value.hasFourColours }}
          panels={props.panels}
          isCovered={hints.isLost.value || reviewing?.isOpen}
          hinted={typeof hint === 'object' ? hint.move : step?.move}
          advice={
            <Advice
              dealing={dealing}
              dealt={dealt}
              firstHint={props.firstHint}
              guideStep={step}
              onDifficulty={() => setOpenTitle('Difficulty')}
            />
          }
        />
      )}
      <CurrentReview.Provider value={reviewing}>
        {outcome && props.ending}
        {hints.isLost.value && (
          <ResultPanel
            title="No way left"
            result="lost"
            wayBack={
              <TurningPointOffer
                coach={hints.coach}
                action="Take me back there"
                onGoBack={(count) => dealing.rewindTo(count)}
              />
            }
            dealing={dealing}
            onClose={() => (hints.isLost.value = false)}
          />
        )}
      </CurrentReview.Provider>
      {sheet && (
        <Dialog key={sheet[0]} title={sheet[0]} onClose={close}>
          {sheet[1]}
        </Dialog>
      )}
    </CardLayout>
  );
}

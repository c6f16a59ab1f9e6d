// `#/8ball?drill=ID`: one drill after another. With no id it shows the list.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOST_STARS, type Drill, type DrillResult } from '../../../games/eight-ball/drills/drill.ts';
import { DRILLS } from '../../../games/eight-ball/drills/lessons.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { useGamepadButtons } from '../../input/gamepads.ts';
import { useShortcuts } from '../../input/keys.ts';
import { linkTo } from '../../share/links.ts';
import { ShareButton } from '../../share/share-button.tsx';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useOpponent } from '../opponent/use-computer-moves.ts';
import { settings } from '../state/settings.ts';
import { isBossNear } from '../ui/boss.tsx';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { DrillList } from './drill-list.tsx';
import { DrillTry } from './drill-try.ts';
import { suggestedDrill } from './progress.ts';
import { Stars } from './stars.tsx';
import { demonstrationText, GOALS, resultText, sharedLines, taskText } from './wording.ts';
import './drills.css';

function useDemonstration(attempt: DrillTry): void {
  const opponent = useOpponent();
  const { state, drill } = attempt;
  const frame = state.shown.value;
  const isDue = attempt.isDemonstration && state.phase.value.name === 'aiming' && !attempt.result;
  useEffect(() => {
    if (!isDue) return undefined;
    let isWanted = true;
    void opponent.ask({ drill, frame }).then((advice) => {
      if (!isWanted) return;
      state.teach(advice);
      state.perform([advice.shot]);
    });
    return () => void (isWanted = false);
  }, [attempt, frame, isDue]);
}

type ResultProps = {
  readonly attempt: DrillTry;
  readonly result: DrillResult;
  readonly actions: Readonly<Record<'again' | 'show' | 'next', () => void>>;
};

/** Its words lie over the table's words, and its buttons over the tools, so that the player can see where the white stopped. */
function ResultPanel({ attempt: { drill, shots, isDemonstration }, result, actions }: ResultProps): VNode {
  const again = [isDemonstration ? 'Your turn' : 'Try again', actions.again] as const;
  const next = [drill === DRILLS.at(-1) ? 'All drills' : 'Next drill', actions.next] as const;
  const show = [isDemonstration ? 'Show again' : 'Show me', actions.show] as const;
  const isPerfect = result.stars === MOST_STARS;
  const buttons = isDemonstration
    ? [again, show]
    : isPerfect
      ? [next, again]
      : result.stars > 0
        ? [again, next]
        : [again, show, next];
  const text = isDemonstration ? demonstrationText(shots) : resultText(drill, result, shots);
  return (
    <Panel focusesFirst label={text} kind="drill-result">
      <div class="drill-verdict">
        {!isDemonstration && <Stars count={result.stars} />}
        <p>{text}</p>
      </div>
      <div class="buttons">
        {buttons.map(([label, act], at) => (
          <button key={label} class={at === 0 ? 'button primary' : 'button'} onClick={act}>
            {label}
          </button>
        ))}
        {!isDemonstration && result.stars > 0 && (
          <ShareButton lines={sharedLines(drill, result)} link={linkTo('8ball', { drill: drill.id })} />
        )}
      </div>
    </Panel>
  );
}

export function Screen({ query }: ScreenProps): VNode {
  const linked = DRILLS.find(({ id }) => id === query.get('drill'));
  const [attempt, setAttempt] = useState(() => DrillTry.open(linked ?? suggestedDrill()));
  const [isListing, setListing] = useState(!linked);
  const { drill, state, result, shots, isDemonstration } = attempt;
  useDemonstration(attempt);

  const begin = (next: DrillTry): void => {
    setAttempt(next);
    setListing(false);
    // A reload opens this drill, and Back leaves the drills at once.
    history.replaceState(history.state, '', `#/8ball?drill=${next.drill.id}`);
  };
  const open = (chosen: Drill | undefined): void => (chosen ? begin(DrillTry.open(chosen)) : setListing(true));
  const actions = {
    again: () => begin(attempt.again()),
    show: () => begin(new DrillTry(drill, true)),
    next: () => open(DRILLS[DRILLS.indexOf(drill) + 1]),
  };
  const toggleList = (): void => setListing(!isListing);
  const isInReach = !isBossNear.value && !isListing;
  useShortcuts({ M: toggleList, ESCAPE: toggleList, C: actions.show, R: actions.again }, isInReach);
  useGamepadButtons((button) => {
    if (button === 'start' && !isBossNear.peek()) toggleList();
    if (button === 'rightBumper' && isInReach) actions.show();
  });

  const list = <DrillList current={drill} onChoose={open} onClose={toggleList} />;
  const ending = result && <ResultPanel attempt={attempt} result={result} actions={actions} />;
  const isFirstOfKind = DRILLS.find(({ task }) => task.type === drill.task.type) === drill;
  const isAiming = state.phase.value.name === 'aiming' && shots.length === 0 && !isDemonstration;
  return (
    <Layout
      state={state}
      record={() => attempt.record}
      isPaused={isListing || isDialogOpen.value}
      onNew={actions.again}
      options={<TableOptions />}
      banner={{ headline: drill.title, note: taskText(drill, shots, settings.value.control), lit: null }}
      hint={isFirstOfKind && isAiming ? GOALS[drill.task.type] : undefined}
      tools={() =>
        isDemonstration ? (
          <IconButton icon="close" label="Stop" onPress={actions.again} />
        ) : (
          <IconButton icon="coach" label="Show" longLabel="Show me" onPress={actions.show} />
        )
      }
      lastTool={<IconButton icon="menu" label="Drills" onPress={toggleList} />}
      cover={isListing ? list : ending}
    />
  );
}

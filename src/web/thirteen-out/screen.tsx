import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DRAW_MODE_NAMES } from '../../games/patience/variant.ts';
import type { ThirteenOutSetup } from '../../games/thirteen-out/game.ts';
import { LocalCardGame } from '../card-table/local-game.tsx';
import { isUnderWay, type Dealt } from '../card-table/dealing/dealer.ts';
import type { Dealing } from '../card-table/dealing/dealing.ts';
import { useDealing } from '../card-table/dealing/use-dealing.ts';
import { tableOptions } from '../card-table/ui/table-options.tsx';
import { TimePlayed } from '../card-table/ui/toolbar.tsx';
import type { ScreenProps } from '../app/arcade-game.ts';
import { About, Register } from './ui/about.tsx';
import { BackPicker } from './ui/back-picker.tsx';
import { DEALER, WAY_GROUPS } from './state/dealer.ts';
import { Ending } from './ui/ending.tsx';
import { FIRST_HINT, Help } from './ui/help.tsx';
import { currentLook } from './draw/look.ts';
import { Options } from './ui/options.tsx';
import { settings } from './state/settings.ts';

export { adoptServerIni as prepare } from './state/settings.ts';

type PlayingProps = { readonly dealing: Dealing<ThirteenOutSetup>; readonly dealt: Dealt<ThirteenOutSetup> };

/** A new draw mode or rule set costs nothing before the first move, so it need not wait for the next deal. */
function useRedealOnNewRules({ dealing, dealt }: PlayingProps): void {
  const { draw, rules } = settings.value;
  const isFirstLook = useRef(true);
  useLayoutEffect(() => {
    const isUntouched = !isUnderWay(dealt) && !dealt.session.snapshot().outcome;
    if (isUntouched && !isFirstLook.current) {
      // A deal that was easy or winnable under the old rules may not be under the new.
      const wasVetted = dealt.grade === DEALER.difficulty.peek() || tableOptions.peek().dealsOnlyWinnable;
      if (dealing.isGuided) void dealing.dealGuided();
      else if (wasVetted) void dealing.dealAtRandom();
      else void dealing.deal({ ...dealt.setup, draw, rules }, 'Deal again?');
    }
    isFirstLook.current = false;
  }, [draw, rules]);
}

function Playing({ dealing, dealt }: PlayingProps): VNode {
  const { session, setup } = dealt;
  useRedealOnNewRules({ dealing, dealt });
  const options = <Options inPlay={setup} />;
  const help = <Help rules={setup.rules} />;

  return (
    <LocalCardGame
      dealing={dealing}
      dealt={dealt}
      look={currentLook()}
      firstHint={FIRST_HINT}
      options={options}
      help={help}
      wayGroups={WAY_GROUPS}
      settings={[
        ['Options', options],
        ['Select Card Backs', <BackPicker />],
      ]}
      helpMenu={[
        ['Rules', help],
        ['About', <About />],
        ['Register', <Register />],
      ]}
      facts={
        <>
          <span class="if-roomy">
            {DRAW_MODE_NAMES[setup.draw]}
            {setup.rules === 'canfield' && ', Canfield'}
          </span>
          <TimePlayed clock={session.clock} />
        </>
      }
      ending={<Ending session={session} dealing={dealing} />}
    />
  );
}

export function Screen({ query }: ScreenProps): VNode | null {
  const dealing = useDealing(DEALER, query);
  const dealt = dealing.dealt.value;
  return dealt ? <Playing dealing={dealing} dealt={dealt} /> : null;
}

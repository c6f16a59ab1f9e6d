import type { VNode } from 'preact';
import type { GameInfo } from '../../../core/rules/game.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import { linkTo } from '../../share/links.ts';
import { ShareButton } from '../../share/share-button.tsx';
import { hasPlayed, type Dealt } from '../dealing/dealer.ts';
import { summaryOn } from './game-summary.ts';

/** Undefined for a game that was set up card by card. */
export const linkToDeal = ({ id }: GameInfo, setup: Deal): string | undefined =>
  'deal' in setup
    ? linkTo(id, Object.fromEntries(Object.entries(setup).map(([name, value]) => [name, String(value)])))
    : undefined;

type ShareDealProps = {
  readonly game: GameInfo;
  readonly dealt: Dealt<Deal>;
  /** A last line. */
  readonly boast?: string;
};

/** For a game that this page has dealt, which is never a server's secret. */
export function ShareDeal({ game, dealt, boast }: ShareDealProps): VNode {
  const { session, setup, number, isTimed } = dealt;
  const { words } = summaryOn(session.snapshot().view, session.log.steps.at(-1)?.at ?? 0);
  return (
    <ShareButton
      lines={[`Coverdisk ${game.title}${number ? `, deal ${number}` : ''}`, words, ...(boast ? [boast] : [])]}
      link={linkToDeal(game, setup)}
      ghost={hasPlayed(session.record()) ? () => session.record() : undefined}
      isStrict={isTimed}
    />
  );
}

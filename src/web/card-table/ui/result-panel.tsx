import type { ComponentChildren, VNode } from 'preact';
import type { GameInfo } from '../../../core/rules/game.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import type { Dealing } from '../dealing/dealing.ts';
import { Panel } from '../../ui/panel.tsx';
import { ReviewButton, ReviewOffer } from '../review/offer.tsx';
import { ShareDeal } from './share-deal.tsx';

export type Redealing = Pick<Dealing<Deal>, 'dealAtRandom' | 'restart' | 'dealt'> & {
  readonly dealer: { readonly game: GameInfo };
};

type ResultProps = {
  readonly title: ComponentChildren;
  readonly children?: ComponentChildren;
  /** A game that is `lost` has been proved so. */
  readonly result: 'won' | 'lost' | 'unfinished';
  readonly wayBack?: ComponentChildren;
  /** Given where the game is not over, and the player may go on looking at it. */
  readonly onClose?: () => void;
  readonly dealing: Redealing;
};

export function ResultPanel({ title, children, result, wayBack, dealing, onClose }: ResultProps): VNode {
  return (
    <Panel kind="result" title={title} onClose={onClose}>
      {children}
      {result !== 'won' && <ReviewOffer isLost={result === 'lost'} />}
      {wayBack}
      <div class="buttons">
        <button class="button primary" onClick={() => void dealing.dealAtRandom()}>
          New deal
        </button>
        <button class="button" onClick={() => void dealing.restart()}>
          Same deal again
        </button>
        <ShareDeal game={dealing.dealer.game} dealt={dealing.dealt.value!} />
        {result === 'won' && <ReviewButton />}
        {onClose && (
          <button class="button" onClick={onClose}>
            See the table
          </button>
        )}
      </div>
    </Panel>
  );
}

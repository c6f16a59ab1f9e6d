// What covers the cloth before and after a game against a ghost.
import type { VNode } from 'preact';
import type { Deal } from '../../../games/patience/deal.ts';
import { BEAT_FIELD } from '../../share/ghost.ts';
import { linkTo } from '../../share/links.ts';
import { verdictAgainst } from '../../share/verdict.ts';
import { Confetti } from '../../ui/confetti.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { Dealer, Dealt } from '../dealing/dealer.ts';
import { ReviewButton } from '../review/offer.tsx';
import { ShareDeal } from '../ui/share-deal.tsx';
import { summaryOn } from '../ui/game-summary.ts';
import type { GhostPlay } from './ghost-play.ts';

type PanelProps<Setup extends Deal> = { readonly dealer: Dealer<Setup>; readonly play: GhostPlay<Setup> };

const KIND = 'result ghost-panel';

export function BadLinkPanel({ game, why }: { readonly game: string; readonly why: string }): VNode {
  return (
    <Panel kind={KIND} title="Beat my game">
      <p role="alert">{why}</p>
      <a class="button primary" href={`#/${game}`}>
        Play another deal
      </a>
    </Panel>
  );
}

/** The cards and the clock wait for the player, who may have opened the link with no time to play. */
export function StartPanel<Setup extends Deal>({ dealer, play }: PanelProps<Setup>): VNode {
  const { ghost, otherInPlay } = play;
  const limit = dealer.clock ? `${dealer.clock.seconds / 60} minutes and ` : '';
  return (
    <Panel focusesFirst kind={KIND} title="Beat my game">
      <p>
        <bdi>{ghost.name}</bdi>: <strong>{ghost.end.words}</strong>.
      </p>
      <p>
        You get the same deal, with {ghost.isStrict ? `${limit}no undo` : 'undo and hints'}. A bar shows how far they
        had got at each moment.
      </p>
      {otherInPlay && <p>You have not finished your game from another link. Starting this one ends it.</p>}
      <div class="buttons">
        <button class="button primary" onClick={() => play.start()}>
          Start
        </button>
        {otherInPlay && (
          <a class="button" href={linkTo(dealer.game.id, { [BEAT_FIELD]: otherInPlay })}>
            Finish that first
          </a>
        )}
      </div>
    </Panel>
  );
}

export function EndPanel<Setup extends Deal>({
  dealer,
  play,
  dealt,
}: PanelProps<Setup> & { readonly dealt: Dealt<Setup> }): VNode {
  const { session } = dealt;
  const mine = summaryOn(session.snapshot().view, session.log.steps.at(-1)?.at ?? 0);
  const { result, headline, detail, boast } = verdictAgainst(play.ghost.name, mine, play.ghost.end);
  return (
    <Panel kind={KIND} title={headline}>
      {result === 'won' && <Confetti />}
      <p>{detail}</p>
      <p class="field-note">Share has a link to send back.</p>
      <div class="buttons">
        <ShareDeal game={dealer.game} dealt={dealt} boast={boast} />
        <button class="button" onClick={() => play.start()}>
          Try again
        </button>
        <ReviewButton />
        <a class="button" href={`#/${dealer.game.id}`}>
          Other deals
        </a>
      </div>
    </Panel>
  );
}

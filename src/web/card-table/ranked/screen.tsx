// A whole screen of the daily deal: the ordinary table, on a game that the server runs.
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/text/text.ts';
import { seenFrom } from '../../../games/patience/review/past-game.ts';
import { DAILY_KIND, type DailyNews, type DailyOptions, type DailyRequest } from '../../../protocol/games/daily.ts';
import type { EndCause } from '../../../games/patience/daily.ts';
import { RoomPanel } from '../../online/room-panel.tsx';
import { useRoom } from '../../online/use-room.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useShortcuts } from '../../input/keys.ts';
import { notifyIfRefused } from '../../ui/notices.tsx';
import { ask } from '../../ui/question.tsx';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { CardTable, type GameLook } from '../draw/card-table.tsx';
import { ReviewPanel } from '../review/review.tsx';
import { CurrentReview, useReview } from '../review/use-review.ts';
import type { TableSession } from '../state/control.ts';
import { CardLayout } from '../ui/layout.tsx';
import { tableOptions } from '../ui/table-options.tsx';
import { TimePlayed } from '../ui/toolbar.tsx';
import { ownTableAddress } from './addresses.ts';
import { EndPanel, OfferPanel, Welcome } from './panels.tsx';
import { RankedAdvice } from './ranked-advice.tsx';
import { RankedPlay, type RemoteGame } from './ranked-play.ts';
import './ranked.css';
import { dayName } from '../../today/standings.tsx';
import { IconButton } from '../../ui/icon-button.tsx';

export type RankedEndingProps = {
  readonly session: TableSession;
  /** Lays out the end, with the day's table. `winTitle` heads a game that the rules have finished. */
  readonly panel: (winTitle: ComponentChildren, verdict: ComponentChildren) => VNode;
};

type RankedCardGameProps = {
  readonly game: DailyOptions['game'];
  readonly look: GameLook;
  readonly panelsOf?: (session: TableSession) => Readonly<Record<string, ComponentChildren>>;
  /** How the game scores, in a sentence. */
  readonly scoring: string;
  /** What a game that is given up scores, in a sentence. */
  readonly forfeit: string;
  readonly options: ComponentChildren;
  readonly help: ComponentChildren;
  readonly Ending: FunctionComponent<RankedEndingProps>;
};

type InPlayProps = { readonly remote: RemoteGame; readonly onGiveUp: () => void };

const END_TITLES: Readonly<Record<Exclude<EndCause, 'finished'>, string>> = {
  clock: 'Out of time',
  'given-up': 'Given up',
  moves: 'Out of moves',
};

function useRankedPlay(game: DailyOptions['game']): RankedPlay {
  const link = useRoom<DailyRequest, DailyNews>({ kind: DAILY_KIND, options: { game } }, (news) => play.hear(news));
  const [play] = useState((): RankedPlay => new RankedPlay(link));
  useLayoutEffect(() => play.attend(), [play]);
  return play;
}

function Strip({ remote: { session }, onGiveUp }: InPlayProps): VNode {
  const { moveCount, outcome, view } = useSnapshot(session);
  const { day, isRanked } = session.news;
  return (
    <>
      <div class="tools">
        <strong class="ranked-badge" data-ranked={isRanked || undefined}>
          {isRanked ? 'Ranked' : 'Unranked'}
        </strong>
      </div>
      <div class="facts ranked-facts">
        <span class="if-roomy">Daily deal of {dayName(day)}</span>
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

function Playing(props: RankedCardGameProps & InPlayProps & { readonly play: RankedPlay }): VNode {
  const { game, look, panelsOf, Ending, play, remote, onGiveUp } = props;
  const { session, control } = remote;
  const snapshot = useSnapshot(session);
  // A review would be help, so there is none until the game is over.
  const { news } = session;
  const past = news.end?.past;
  const reviewing = useReview(past?.moves.length ? snapshot : undefined, () => seenFrom(past!));
  const better = remote.better.value;
  const cause = news.end?.cause;
  return (
    <CurrentReview.Provider value={reviewing}>
      <CardTable
        control={control}
        look={{ ...look, hasFourColours: tableOptions.value.hasFourColours }}
        panels={panelsOf?.(session)}
        hinted={better?.[0]}
        advice={<RankedAdvice session={session} control={control} better={better} onGiveUp={onGiveUp} />}
      />
      {cause ? (
        <Ending
          session={session}
          panel={(winTitle, verdict) => (
            <EndPanel game={game} play={play} news={news} title={cause === 'finished' ? winTitle : END_TITLES[cause]}>
              {verdict}
            </EndPanel>
          )}
        />
      ) : (
        <RoomPanel link={play.link} />
      )}
      {reviewing?.isOpen && <ReviewPanel reviewing={reviewing} look={look} onPlayOn={(from) => play.playAgain(from)} />}
    </CurrentReview.Provider>
  );
}

export function RankedCardGame(props: RankedCardGameProps): VNode {
  const { game, look, scoring, forfeit, options, help } = props;
  const play = useRankedPlay(game);
  const remote = play.game.value;
  const offer = play.offer.value;
  const line = play.link.state.value.is;
  const [showsOptions, setShowsOptions] = useState(false);
  const isOn = (): boolean => remote?.session.news.end === null;

  async function giveUp(): Promise<void> {
    if (!remote || !isOn()) return;
    const text = `${remote.session.news.isRanked ? 'Your one ranked try at this deal' : 'The game'} ends. ${forfeit}`;
    if (!(await ask({ title: 'Give up?', text, yes: 'Give up' })) || !isOn()) return;
    await notifyIfRefused(remote.session.giveUp());
  }
  function leave(): void {
    if (isOn()) void giveUp();
    else location.hash = ownTableAddress(game);
  }
  const keys: Readonly<Record<string, () => void>> = { N: leave, Q: leave, O: () => setShowsOptions(true) };
  useShortcuts(keys);

  const inPlay = remote && { remote, onGiveUp: () => void giveUp() };
  return (
    <CardLayout
      onNew={leave}
      options={options}
      help={
        <>
          <p>
            <strong>The daily deal has no undo, hint or pause.</strong> Once you start, its clock runs even while this
            is open. {scoring}
          </p>
          {help}
        </>
      }
      cloth={look.cloth}
      footer={inPlay && <Strip key={remote.key} {...inPlay} />}
    >
      {inPlay ? (
        <Playing key={remote.key} {...props} {...inPlay} play={play} />
      ) : (
        <>
          {offer && line !== 'ended' && (
            <OfferPanel game={game} play={play} offer={offer}>
              {scoring}
            </OfferPanel>
          )}
          {line === 'naming' ? <Welcome game={game} play={play} /> : <RoomPanel link={play.link} />}
        </>
      )}
      {showsOptions && (
        <Dialog title="Options" onClose={() => setShowsOptions(false)}>
          {options}
        </Dialog>
      )}
    </CardLayout>
  );
}

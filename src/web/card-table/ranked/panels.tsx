// What covers the cloth before and after a daily game.
import type { ComponentChildren, VNode } from 'preact';
import type { GameNews } from '../../../protocol/games/daily.ts';
import type { OfferNews } from '../../../protocol/games/challenge.ts';
import { RoomPanel } from '../../online/room-panel.tsx';
import { dayAfter } from '../../high-scores/dates.ts';
import { useAnswer } from '../../high-scores/use-answer.ts';
import { Panel } from '../../ui/panel.tsx';
import { ReviewButton } from '../review/offer.tsx';
import { ownTableAddress } from './addresses.ts';
import type { RankedPlay } from './ranked-play.ts';
import { dayName, Place, Standings } from '../../today/standings.tsx';

type PanelProps = { readonly game: string; readonly play: RankedPlay; readonly children: ComponentChildren };
type DayPanelProps = Omit<PanelProps, 'play'> & {
  readonly title: ComponentChildren;
  readonly day: string;
  readonly action: VNode;
};

function DayPanel({ game, day, title, action, children }: DayPanelProps): VNode {
  return (
    <Panel kind="result" title={title}>
      <div class="challenge-panel">
        <div class="challenge-words">
          {children}
          <div class="buttons">
            {action}
            <a class="button" href={ownTableAddress(game)}>
              Other deals
            </a>
          </div>
        </div>
        <Standings game={game} day={day} />
      </div>
    </Panel>
  );
}

/** A newcomer is asked for a name only once a server has answered. */
export function Welcome({ game, play }: Omit<PanelProps, 'children'>): VNode | null {
  const { answer, askAgain } = useAnswer('online');
  if (!answer) return null;
  if (answer.ok) return <RoomPanel link={play.link} />;
  return (
    <Panel kind="result" title="Not connected">
      <p role="alert">{answer.why}</p>
      <div class="buttons">
        <button class="button primary" onClick={askAgain}>
          Connect again
        </button>
        <a class="button" href={ownTableAddress(game)}>
          Play on this device
        </a>
      </div>
    </Panel>
  );
}

/** On the reader's own clock. */
const nextDealTime = (day: string): string =>
  new Date(dayAfter(day)).toLocaleTimeString(undefined, { hour: 'numeric', minute: '2-digit' });

/** The children say how the game scores. */
export function OfferPanel({ game, play, offer, children }: PanelProps & { readonly offer: OfferNews }): VNode {
  const { day, yesterday, limitMs, rankedTry } = offer;
  const isSpent = rankedTry === 'spent';
  const refusal = play.refusal.value;
  const isStarting = play.isStarting.value;
  const start = (
    <>
      <button
        class="button primary"
        aria-disabled={isStarting}
        onClick={() => void play.start({ day, isRanked: !isSpent })}
      >
        {isStarting ? 'Dealing…' : isSpent ? 'Play it unranked' : 'Start my ranked try'}
      </button>
      <button
        class="button"
        aria-disabled={isStarting}
        onClick={() => void play.start({ day: yesterday, isRanked: false })}
      >
        Yesterday’s, unranked
      </button>
    </>
  );
  return (
    <DayPanel game={game} day={day} title="Daily deal" action={start}>
      {isSpent ? (
        <>
          <p>
            You have had your ranked try at the deal of {dayName(day)}. Another game of it is <strong>unranked</strong>.
            The next deal comes at {nextDealTime(day)}.
          </p>
          <Place game={game} day={day} />
        </>
      ) : (
        <>
          <p>One deal for everyone, and it can be won. Only a ranked try shows you its cards.</p>
          {rankedTry === 'unknown' && (
            <p>The server cannot tell just now whether you have had your try. If you have, nothing starts.</p>
          )}
          <ul>
            <li>
              Starting spends your <strong>one ranked try</strong>, as{' '}
              <bdi>{play.link.roster.value?.seats[0]?.name}</bdi>.
            </li>
            <li>
              The clock runs for <strong>{limitMs / 60_000} minutes</strong>, even if you leave. No undo, hint or pause.
            </li>
            <li>{children} A tie goes to the faster game.</li>
          </ul>
        </>
      )}
      {refusal && (
        <p class="hint-line complaint" role="alert">
          {refusal}
        </p>
      )}
    </DayPanel>
  );
}

type EndPanelProps = PanelProps & { readonly title: ComponentChildren; readonly news: GameNews };

/** The children say what the game scored. */
export function EndPanel({ game, play, title, news, children }: EndPanelProps): VNode {
  const { day, isTodays, isRanked, end } = news;
  const again = (
    <>
      {!isTodays && (
        <button class="button primary" onClick={() => play.askForOffer()}>
          Today’s deal
        </button>
      )}
      <button class={isTodays ? 'button primary' : 'button'} onClick={() => play.playAgain()}>
        Again, unranked
      </button>
      <ReviewButton />
    </>
  );
  return (
    <DayPanel game={game} day={day} title={title} action={again}>
      {children}
      {end?.scoreId ? (
        <Place game={game} day={day} otherwise="Your score is saved." />
      ) : (
        <p>{isRanked ? 'That was your ranked try.' : 'This game was unranked.'}</p>
      )}
      {isTodays && <p class="field-note">The next deal comes at {nextDealTime(day)}.</p>}
    </DayPanel>
  );
}

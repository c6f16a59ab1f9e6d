// What covers a game before and after a daily challenge.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { utcDayOf } from '../../core/days.ts';
import { isNameless } from '../../core/text/names.ts';
import { revisit } from '../app/route.ts';
import { OnlineNameField, useOnlineName } from '../online/online-name.tsx';
import { LinkPanel } from '../online/room-panel.tsx';
import { Panel } from '../ui/panel.tsx';
import type { Challenge } from './challenge.ts';
import { challengeResults } from './results.ts';
import { Place, Standings } from './standings.tsx';
import { changeOfDay, dayName } from './wording.ts';
import './challenge.css';

const isToday = (day: string): boolean => day >= utcDayOf(Date.now());

/** A link to the address that the page has already would do nothing. */
function TodaysLink({ game }: { readonly game: string }): VNode {
  const address = `#/${game}?daily`;
  function openAfresh(): void {
    if (location.hash !== address) return;
    history.replaceState(null, '');
    revisit();
  }
  return (
    <a class="button" href={address} onClick={openAfresh}>
      Play today’s
    </a>
  );
}

const BackToToday = (): VNode => (
  <a class="button" href="#/?today">
    Back to Today
  </a>
);

function OtherDays({ day }: { readonly day: string }): VNode {
  return (
    <p class="field-note">
      {isToday(day) && `The next one comes ${changeOfDay(Date.now())}. `}
      <a href={`#/?calendar=${day}`}>Other days</a>
    </p>
  );
}

type ChallengeEndProps = {
  readonly game: string;
  readonly day: string;
  /** `scored` is a ranked try with a line in the table, and `unscored` one with none. `local` and `late` come from the date. */
  readonly kind: 'scored' | 'unscored' | 'practice' | 'local' | 'late';
  /** The game's own buttons, such as Again and Share. */
  readonly actions?: ComponentChildren;
  /** What the player has done. */
  readonly children?: ComponentChildren;
};

const KIND_WORDS = {
  unscored: 'That was your ranked try.',
  practice: 'That was practice. Your ranked try stands.',
  local: 'Played on this device, unranked.',
} as const;

/** The score is in the table already, under a placeholder, and takes the name as soon as the server has it. */
function NameForScore({ onNamed }: { readonly onNamed: () => void }): VNode | null {
  const name = useOnlineName();
  const [isAsked, setIsAsked] = useState<boolean>();
  const shown = name.shown.value;
  if (isAsked === undefined && shown !== null) setIsAsked(isNameless(shown));
  useEffect(() => (isAsked === undefined || shown === null || isNameless(shown) ? undefined : onNamed()), [shown]);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if ((await name.save()) && !isNameless(name.shown.peek()!)) setIsAsked(false);
  }
  if (!isAsked) return null;
  return (
    <form class="challenge-name" onSubmit={(event) => void submit(event)}>
      <OnlineNameField name={name} />
      <button class="button primary">Post</button>
    </form>
  );
}

/** The body of a result panel. */
export function ChallengeEnd({ game, day, kind, actions, children }: ChallengeEndProps): VNode {
  const [namings, setNamings] = useState(0);
  const isServed = kind !== 'local' && kind !== 'late';
  return (
    <div class={isServed ? 'challenge-panel' : undefined}>
      <div class="challenge-words">
        {children}
        {kind === 'scored' ? (
          <>
            <Place game={game} day={day} otherwise="Your score is saved." />
            <NameForScore onNamed={() => setNamings(namings + 1)} />
          </>
        ) : (
          <p>{kind === 'late' ? `The challenge of ${dayName(day)}, played late.` : KIND_WORDS[kind]}</p>
        )}
        <div class="buttons">
          {actions}
          {!isToday(day) && <TodaysLink game={game} />}
          <BackToToday />
        </div>
        <OtherDays day={day} />
      </div>
      {isServed && <Standings key={namings} game={game} day={day} />}
    </div>
  );
}

type ChallengePanelProps = {
  readonly challenge: Pick<Challenge, 'game' | 'state' | 'link' | 'start'>;
  /** Such as "Daily deal". */
  readonly title: string;
  /** The game's own buttons for a try that is spent, such as Share. */
  readonly actions?: (day: string) => ComponentChildren;
};

/** All that is not the game: the wait, a bad date, a try that is spent or not yet asked for, and a dropped line. */
export function ChallengePanel({ challenge, title, actions }: ChallengePanelProps): VNode | null {
  const { game, link } = challenge;
  const state = challenge.state.value;
  if (state.is === 'local' || (state.is === 'opening' && link.state.value.is === 'naming')) return null;
  if (state.is === 'refused') {
    return (
      <Panel kind="result" title={title}>
        <p role="alert">{state.why}</p>
        <div class="buttons">
          <TodaysLink game={game} />
          <BackToToday />
        </div>
      </Panel>
    );
  }
  if (state.is !== 'offered') {
    return (
      <LinkPanel link={link}>
        {state.is === 'opening' && link.state.value.is === 'open' && (
          <div class="room-status" role="status">
            <p class="hint-line">Starting…</p>
          </div>
        )}
      </LinkPanel>
    );
  }
  const { day, rankedTry } = state.offer;
  const isSpent = rankedTry === 'spent';
  const result = isSpent ? challengeResults.value[day]?.[game] : undefined;
  return (
    <LinkPanel link={link}>
      <Panel kind="result" title={title}>
        <div class="challenge-panel">
          <div class="challenge-words">
            {isSpent ? (
              <>
                <p>{result?.isRanked ? `Your ranked try: ${result.words}.` : 'You have had your ranked try.'}</p>
                <Place game={game} day={day} />
              </>
            ) : (
              <p>{dayName(day)}: the same for everyone, with one ranked try.</p>
            )}
            <div class="buttons">
              <button class="button primary" onClick={() => challenge.start()}>
                {isSpent ? 'Practise it' : 'Start'}
              </button>
              {isSpent && actions?.(day)}
              <BackToToday />
            </div>
            {state.refusal && (
              <p class="hint-line complaint" role="alert">
                {state.refusal}
              </p>
            )}
            {isSpent && <OtherDays day={day} />}
          </div>
          <Standings game={game} day={day} />
        </div>
      </Panel>
    </LinkPanel>
  );
}

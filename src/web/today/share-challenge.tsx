import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { CurrentGame } from '../app/arcade-game.ts';
import { linkTo } from '../share/links.ts';
import { ShareButton } from '../share/share-button.tsx';
import type { Sharing } from '../share/share-dialog.tsx';
import { challengeResults } from './results.ts';
import { dayName } from './wording.ts';

type ShareChallengeProps = Omit<Sharing, 'lines' | 'link'> & {
  /** Such as "daily deal". */
  readonly name: string;
  readonly day: string;
  readonly words: string;
  /** A last line, such as a mark for each shot. */
  readonly detail?: string;
  readonly kind: 'ranked' | 'practice' | 'local' | 'late';
};

const KIND_NOTES = { ranked: '', practice: ' (practice)', local: '', late: ' (played late)' } as const;

/** A server's game is secret until its day is over, so only one from the date may bring a `ghost`. */
export function ShareChallenge({ name, day, words, detail, kind, ghost, ...more }: ShareChallengeProps): VNode {
  const { id, title } = useContext(CurrentGame)!;
  return (
    <ShareButton
      {...more}
      lines={[
        `Coverdisk ${title}, the ${name} of ${dayName(day)}`,
        words + KIND_NOTES[kind],
        ...(detail ? [detail] : []),
      ]}
      link={linkTo(id, { daily: day })}
      ghost={kind === 'local' || kind === 'late' ? ghost : undefined}
    />
  );
}

/** For a ranked try that was spent on an earlier visit. */
export function ShareTry({ name, day }: Pick<ShareChallengeProps, 'name' | 'day'>): VNode | null {
  const { id } = useContext(CurrentGame)!;
  const result = challengeResults.value[day]?.[id];
  return result?.isRanked ? <ShareChallenge name={name} day={day} words={result.words} kind="ranked" /> : null;
}

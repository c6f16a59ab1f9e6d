import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { RULE_TITLES } from '../../../../games/eight-ball/referee/rule-sets.ts';
import { useShortcuts } from '../../../input/keys.ts';
import { choicesOf, CONTROL_NAMES, GRAPHICS_NAMES, LEVEL_NAMES } from '../names.ts';
import { inviteFriend } from '../../online/invite.ts';
import { WaitingList } from '../../online/waiting-list.tsx';
import { fieldsOf } from '../../../ui/forms/fields.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { change, settings } from '../../state/settings.ts';
import { waitingMatch, waitingRace, type PlayMode } from '../../state/match.ts';
import { match } from '../../state/series.ts';
import { ladderMatches } from '../../ladder/kept-results.ts';
import { highestOpen } from '../../ladder/results.ts';
import { Face } from '../../ladder/face.tsx';
import { Icon } from '../../../ui/icons.tsx';

type PickerProps<T extends string> = {
  readonly label: string;
  readonly names: Record<T, string>;
  readonly value: T;
  readonly onChange: (value: T) => void;
};

/** Buttons and not radios, so that the arrow keys and a gamepad walk through the whole menu. */
function Picker<T extends string>({ label, names, value, onChange }: PickerProps<T>): VNode {
  return (
    <div class="pool-picker" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {choicesOf(names).map(([choice, name]) => (
        <button key={choice} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {name}
        </button>
      ))}
    </div>
  );
}

type MenuProps = {
  readonly onMode: (mode: PlayMode) => void;
  readonly onLadder: () => void;
  readonly onBack: () => void;
};

export function MainMenu({ onMode, onLadder, onBack }: MenuProps): VNode {
  const { level, rules } = settings.value;
  const field = fieldsOf(settings.value, change);
  const mode = (chosen: PlayMode) => (): void => onMode(chosen);
  const [waiting] = useState(() => (match.isPlaying ? undefined : waitingMatch()));
  const [rung] = useState(() => waitingRace()?.rung ?? highestOpen(ladderMatches.value));
  const pitchOf = (chosen: PlayMode, pitch: string): string =>
    waiting?.mode === chosen ? `Back to your match, at ${waiting.tally.join(' – ')}` : pitch;
  const items = [
    {
      start: mode('one-player'),
      key: '1',
      name: '1 Player',
      pitch: pitchOf('one-player', `Against the computer, on ${level}`),
    },
    {
      start: mode('two-player'),
      key: '2',
      name: '2 Player',
      pitch: pitchOf('two-player', `Take turns, by ${RULE_TITLES[rules]} rules`),
    },
    { start: mode('practice'), key: 'P', name: 'Practice', pitch: 'Anything goes, with a coach' },
  ];
  const extras = [
    {
      start: () => (location.hash = '#/8ball?daily'),
      key: 'T',
      name: 'Daily',
      picture: <span class="pool-ball" data-ball="red" />,
    },
    { start: onLadder, key: 'L', name: 'Ladder', picture: <Face rung={rung} /> },
    { start: () => (location.hash = '#/8ball?drill'), key: 'D', name: 'Drills', picture: <Icon name="target" /> },
    { start: inviteFriend, key: 'F', name: 'Friend', label: 'Play a friend', picture: <Icon name="friend" /> },
  ];
  useShortcuts(Object.fromEntries([...items, ...extras].map(({ key, start }) => [key, start])));
  return (
    <Panel focusesFirst label="Main menu" kind="pool-menu">
      <h2>8 Ball Pool</h2>
      <div class="pool-modes">
        {items.map(({ start, key, name, pitch }) => (
          <button key={key} class="button pool-mode" onClick={start}>
            <strong>{name}</strong>
            <span>{pitch}</span>
            <kbd aria-hidden="true">{key}</kbd>
          </button>
        ))}
        <div class="pool-extras">
          {extras.map(({ start, key, name, label, picture }) => (
            <button
              key={key}
              class="button"
              aria-label={label}
              title={`Key ${key}`}
              aria-keyshortcuts={key}
              onClick={start}
            >
              {picture}
              {name}
            </button>
          ))}
        </div>
        <WaitingList />
        <button class="button" onClick={onBack}>
          Back to the table
        </button>
      </div>
      <div class="pool-pickers">
        <Picker label="Computer, for a new match" names={LEVEL_NAMES} {...field('level')} />
        <Picker label="Rules, for a new match" names={RULE_TITLES} {...field('rules')} />
        <Picker label="Graphics" names={GRAPHICS_NAMES} {...field('graphics')} />
        <Picker label="Control" names={CONTROL_NAMES} {...field('control')} />
      </div>
    </Panel>
  );
}

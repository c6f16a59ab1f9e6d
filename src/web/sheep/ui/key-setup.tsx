// Setting keys, and testing how many of them this keyboard can report at once.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/text/text.ts';
import { ACTIONS, DEFAULT_KEYS, type Action } from '../../../games/sheep/keys.ts';
import { useWindowEvent } from '../../input/keys.ts';
import { CraftBadge } from './badges.tsx';
import { ACTION_NAMES, rebound } from '../input/binding.ts';
import { keyName } from '../input/key-names.ts';
import { useKeyReleases } from '../input/use-key-releases.ts';
import { changeOptions, options } from '../state/options.ts';
import { playerName } from './wording.ts';

type Job = { readonly player: number; readonly action: Action };

function useHeldKeys(isGameKey: (code: string) => boolean): ReadonlySet<string> {
  const [held, setHeld] = useState<ReadonlySet<string>>(new Set());
  useWindowEvent('keydown', (event) => {
    const isTyping = event.target instanceof Element && event.target.matches('input, select');
    if (isTyping || event.ctrlKey || event.metaKey || !isGameKey(event.code)) return;
    // The arrows would scroll the dialog.
    event.preventDefault();
    setHeld((before) => new Set(before).add(event.code));
  });
  useKeyReleases((code) => setHeld((before) => new Set(code ? [...before].filter((each) => each !== code) : [])));
  return held;
}

export function KeySetup(): VNode {
  const { keys } = options.value;
  const [asking, setAsking] = useState<Job>();
  const [refusal, setRefusal] = useState('');
  const held = useHeldKeys((code) => keys.some((set) => Object.values(set).includes(code)));

  function askFor(job: Job | undefined): void {
    setAsking(job);
    setRefusal('');
  }

  useLayoutEffect(() => {
    if (!asking) return undefined;
    const take = (event: KeyboardEvent): void => {
      if (event.code === 'Tab') return askFor(undefined);
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (event.code === 'Escape') return askFor(undefined);
      const changed = rebound(options.peek().keys, asking.player, asking.action, event.code, keyName);
      if (!changed.ok) return setRefusal(changed.why);
      changeOptions({ keys: changed.value });
      askFor(undefined);
    };
    addEventListener('keydown', take, { capture: true });
    return () => removeEventListener('keydown', take, { capture: true });
  }, [asking]);

  const prompt = asking
    ? `Press the key for ${playerName(asking.player)}'s ${ACTION_NAMES[asking.action]}, or Esc to leave it.`
    : held.size > 0
      ? `The keyboard reports ${counted(held.size, 'key')} held.`
      : 'Choose a key to change it.';
  return (
    <>
      <table class="sheep-key-table">
        <thead>
          <tr>
            <td />
            {ACTIONS.map((action) => (
              <th key={action} scope="col">
                {ACTION_NAMES[action]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keys.map((set, player) => (
            <tr key={player}>
              <th scope="row" aria-label={playerName(player)}>
                <CraftBadge player={player} /> {player + 1}
              </th>
              {ACTIONS.map((action) => {
                const isAsked = asking?.player === player && asking.action === action;
                return (
                  <td key={action}>
                    <button
                      class={held.has(set[action]) ? 'button held' : 'button'}
                      aria-label={`${playerName(player)} ${ACTION_NAMES[action]}: ${keyName(set[action])}`}
                      aria-pressed={isAsked}
                      onClick={() => askFor(isAsked ? undefined : { player, action })}
                    >
                      {isAsked ? '?' : keyName(set[action])}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status" class={refusal ? 'field-fault' : undefined}>
        {refusal || prompt}
      </p>
      <p class="field-note">
        Test your keyboard: have everyone hold thrust and a turn at once. Each key that gets through lights up. If one
        stays dark, choose another, or turn on Assist, which needs only left and right.
      </p>
      <div class="buttons">
        <button class="button" onClick={() => changeOptions({ keys: DEFAULT_KEYS })}>
          Use the usual keys
        </button>
      </div>
    </>
  );
}

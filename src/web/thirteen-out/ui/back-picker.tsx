import type { VNode } from 'preact';
import { BackPicture, CARD_BACKS } from '../../card-table/draw/art/card-backs.tsx';
import './back-picker.css';
import { change, settings } from '../state/settings.ts';

export function BackPicker(): VNode {
  return (
    <fieldset class="field">
      <legend>Card backs</legend>
      <div class="back-picker">
        {CARD_BACKS.map((back, index) => (
          <label key={back.name} title={back.name}>
            <BackPicture back={back} />
            <input
              type="radio"
              name="back"
              aria-label={back.name}
              checked={settings.value.back === index + 1}
              onChange={() => change({ back: index + 1 })}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

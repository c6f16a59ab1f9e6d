import { expect, test } from 'vitest';
import { namesOfKey } from './key-names.ts';

test.for([
  ['Russian', 'г', 'KeyU', false, ['u']],
  ['Russian', 'Г', 'KeyU', true, ['U']],
  ['Russian', 'б', 'Comma', false, [',']],
  ['Russian', '.', 'Slash', false, ['.']],
  ['Russian', '?', 'Digit7', true, ['?']],
  ['Russian', 'ж', 'Semicolon', false, ['ж']],
  ['Greek', 'ζ', 'KeyZ', false, ['z']],
  ['Arabic', 'لا', 'KeyB', false, ['b']],
  ['Arabic', '؟', 'Slash', true, ['?']],
  ['Persian', '۲', 'Digit2', false, ['2']],
  ['Thai', 'ี', 'KeyU', false, ['u']],
  ['AZERTY', 'a', 'KeyQ', false, ['a']],
  ['AZERTY', ',', 'KeyM', false, [',']],
  ['AZERTY', 'é', 'Digit2', false, ['é', '2']],
  ['AZERTY', '-', 'Digit6', false, ['-', '6']],
  ['BÉPO', 'é', 'KeyW', false, ['é']],
  ['Dvorak', 'u', 'KeyF', false, ['u']],
  ['Dvorak', "'", 'KeyQ', false, ["'"]],
  ['US', '!', 'Digit1', true, ['!']],
  ['US', 'Enter', 'NumpadEnter', false, ['Enter']],
] as const)('on a %s layout, %s at %s has the names that are printed on it', ([, key, code, shiftKey, names]) => {
  expect(namesOfKey({ key, code, shiftKey })).toEqual(names);
});

// What a key is called, whatever the keyboard's layout.

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** The signs that games use, as a US keyboard has them without Shift and with it. */
const SIGNS: Readonly<Record<string, string>> = { Comma: ',<', Period: '.>', Slash: '/?', Minus: '-_', Equal: '=+' };

const OTHER_ALPHABET = /[^\p{Script=Latin}\p{Script=Common}]|\p{Script_Extensions=Arabic}/u;

function onUsKeyboard({ code, shiftKey }: Key): string | undefined {
  const [, letter, digit] = /^(?:Key([A-Z])|Digit(\d))$/.exec(code) ?? [];
  if (letter) return shiftKey ? letter : letter.toLowerCase();
  return digit ?? SIGNS[code]?.[Number(shiftKey)];
}

/**
 * A Latin layout, such as AZERTY or Dvorak, goes by what is printed on the key. Keyboards for other alphabets have the
 * US signs printed beside their own, so those go by the key's place.
 */
export const latinKey = (event: Key): string =>
  OTHER_ALPHABET.test(event.key) ? (onUsKeyboard(event) ?? event.key) : event.key;

/** The likeliest first. French and Czech keyboards need Shift for a digit, but a game should not. */
export function namesOfKey(event: Key): string[] {
  const digit = event.shiftKey ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
  return [...new Set([latinKey(event), digit ?? []].flat())];
}

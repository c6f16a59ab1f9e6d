import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, isBotsName, LONGEST_NAME, nameKey } from './names.ts';

test.for(['', ' ', '\u3164', '\uffa0\u115f\u1160', '\u2800', '\u200b\u200d\ufeff', '\u0301', '\x1b', '\u{e0041}'])(
  '%j is no name',
  (text) => expect(cleanName(text)).toBe(''),
);

test.for(['Zoë', '山田 太郎', 'علی\u200cرضا', '👩\u200d🚀', '❤\ufe0f Ann', 'श्रीनिवास', "O'Neil <b>"])(
  '%s is kept',
  (name) => expect(cleanName(name)).toBe(name),
);

test('a clean name is short, and stays as it is', () => {
  const char = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...'aé \u200d\u0301\u3164\u00ad'));
  fc.assert(
    fc.property(fc.string({ unit: char, maxLength: 40, size: 'max' }), (text) => {
      const name = cleanName(text);
      expect([...name].length).toBeLessThanOrEqual(LONGEST_NAME);
      expect(nameKey(cleanName(name))).toBe(nameKey(name));
    }),
  );
});

test.for([
  ['Ann', 'aNN'],
  ['Zoë', 'Zoe\u0308'],
  ['Ann', 'Ａｎｎ'],
  ['Ann', '𝐀𝐧𝐧'],
  ['Ann', 'A\u200dn\u00adn\u3164'],
  ['Ann Lee', 'Ann\u2800 Lee'],
  ['Ann', '\u0410nn'],
  ['Strauß', 'STRAUSS'],
])('%s and %j are one name', ([one, other]) => expect(nameKey(one!)).toBe(nameKey(other!)));

test('names that look different are different', () => {
  const names = ['Ann', 'Anne', 'Änn', 'An n', 'Ann 2', 'Анна', '山田', '田山'];
  expect(new Set(names.map(nameKey)).size).toBe(names.length);
});

test("the games' own names are known in any disguise", () => {
  expect(
    ['Computer', 'COMPUTER 2', '\u0421omputer', 'Bot 3', 'Hard bot', 'the computer'].filter(
      (name) => !isBotsName(name),
    ),
  ).toEqual([]);
  expect(['Abbot', 'Botha', 'Computer Carl'].filter(isBotsName)).toEqual([]);
});

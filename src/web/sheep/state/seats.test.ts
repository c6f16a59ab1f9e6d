import { expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../../games/sheep/keys.ts';
import { namesOf, seatOf, usualSeats, withGamepad, withoutSeat, withPeople, type SeatKind } from './seats.ts';

const seats = (...kinds: SeatKind[]) => kinds.map(seatOf);

test('four people get three sets of keys and the pointer, and bots take the seats that they leave', () => {
  const four = withPeople(usualSeats(false), 4, false);
  expect(four).toEqual(seats('keys', 'keys', 'keys', 'pointer'));
  expect(withPeople(four, 2, false)).toEqual(seats('keys', 'keys', 'easy', 'easy'));
  expect(withPeople(seats('gamepad'), 2, true)).toEqual(seats('gamepad', 'pointer'));
});

test('bots of one level are told apart by number', () => {
  const table = [{ ...seatOf('keys'), name: ' Ann ' }, ...seats('easy', 'keys', 'easy')];
  expect(namesOf(table)).toEqual(['Ann', 'Easy bot 2', 'Player 3', 'Easy bot 4']);
});

test("a gamepad takes a bot's seat, then an empty one, and never that of someone who is playing", () => {
  const joined = (canGrow: boolean, haveSteered: boolean, ...kinds: SeatKind[]) =>
    withGamepad(seats(...kinds), canGrow, () => haveSteered);
  expect(joined(true, false, 'keys', 'keys', 'easy')).toEqual(seats('keys', 'keys', 'gamepad'));
  expect(joined(true, false, 'keys')).toEqual(seats('keys', 'gamepad'));
  expect(joined(false, false, 'keys', 'keys')).toEqual(seats('keys', 'gamepad'));
  expect(joined(false, true, 'keys', 'gamepad')).toEqual(seats('keys', 'gamepad'));
});

test('people who move up a seat keep their keys, and bots that move up change none', () => {
  const [wasd, arrows, ijkl, tfgh] = DEFAULT_KEYS;
  const keysLeft = (...kinds: SeatKind[]) => withoutSeat({ seats: seats(...kinds), keys: DEFAULT_KEYS }, 0).keys;
  expect(keysLeft('keys', 'keys', 'keys', 'easy')).toEqual([arrows, ijkl, wasd, tfgh]);
  expect(keysLeft('keys', 'easy', 'keys')).toEqual([wasd, ijkl, arrows, tfgh]);
  expect(keysLeft('keys', 'easy', 'hard')).toEqual(DEFAULT_KEYS);
});

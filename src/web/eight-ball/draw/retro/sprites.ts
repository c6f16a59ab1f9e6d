import type { BallKind } from '../../../../games/eight-ball/balls.ts';

// The letters are those of `BallInks`. Reds have a spot and yellows a stripe, as on the modern table.
export const BALLS: Record<BallKind, readonly string[]> = {
  white: ['..####..', '.#h####.', '#h#####s', '#######s', '#######s', '######ss', '.####ss.', '..ssss..'],
  black: ['..####..', '.#h####.', '#h#mm###', '##m##m##', '##m##m##', '###mm###', '.######.', '..####..'],
  red: ['..####..', '.#h####.', '#######s', '###mm##s', '###mm##s', '######ss', '.####ss.', '..ssss..'],
  yellow: ['..####..', '.#h####.', '#######s', 'mmmmmmmm', 'mmmmmmmm', '######ss', '.####ss.', '..ssss..'],
};

export const SINKING: readonly string[] = ['.##.', '####', '###s', '.ss.'];

export const RING: readonly string[] = [
  '..oooo..',
  '.o....o.',
  'o......o',
  'o......o',
  'o......o',
  'o......o',
  '.o....o.',
  '..oooo..',
];

export const DISC: readonly string[] = [
  '..oooo..',
  '.oooooo.',
  'oooooooo',
  'oooooooo',
  'oooooooo',
  'oooooooo',
  '.oooooo.',
  '..oooo..',
];

export const CROSS: readonly string[] = ['o....o', '.o..o.', '..oo..', '..oo..', '.o..o.', 'o....o'];

export const CURSOR: readonly string[] = [
  '....o....',
  '....o....',
  '....o....',
  '.........',
  'ooo.o.ooo',
  '.........',
  '....o....',
  '....o....',
  '....o....',
];

/** Round a white that may be picked up. */
export const HANDLES: readonly string[] = [
  'ooo........ooo',
  'o............o',
  'o............o',
  ...Array.from({ length: 8 }, () => '..............'),
  'o............o',
  'o............o',
  'ooo........ooo',
];

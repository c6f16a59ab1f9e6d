import { expect, test } from 'vitest';
import { findRoomCode, readAddress } from './address.ts';

function read(hash: string) {
  const { path, query } = readAddress(new URL(hash, 'http://arcade.test').hash);
  return { path, ...Object.fromEntries(query) };
}

const ENDINGS = [
  '',
  '.',
  ').',
  '!!',
  '>',
  '",',
  '”',
  '…',
  '。',
  '**',
  '%20',
  '%29',
  '%2529',
  '/',
  ' come and play',
  '&utm_source=chat',
  '?fbclid=a1',
  '&amp;utm_source=mail',
  '#top',
  '](http://arcade.test)',
];

test.for([
  ['#/8ball?room=JBPK', { path: '8ball', room: 'JBPK' }],
  ['#/13out?deal=617', { path: '13out', deal: '617' }],
  ['#/13out?deal=5&draw=draw1&rules=canfield', { deal: '5', draw: 'draw1', rules: 'canfield' }],
  ['#/8ball?watch=eJx-Vj_', { watch: 'eJx-Vj_' }],
  ['#/sheep?name=Dam+%26+pond%3F&level=eJy-', { name: 'Dam & pond?', level: 'eJy-' }],
  ['#/scores?game=13out&board=manual%2Fdraw1&day=2026-12-25', { board: 'manual/draw1', day: '2026-12-25' }],
  ['#/peanuts?ranked', { path: 'peanuts', ranked: '' }],
] as const)('%s is read whatever follows it', ([hash, fields]) => {
  for (const ending of ENDINGS) expect([ending, read(hash + ending)]).toMatchObject([ending, fields]);
});

test.for([
  ['#/8ball).', { path: '8ball' }],
  ['#/8Ball/?Room=(jbpk)', { path: '8ball', room: 'JBPK' }],
  ['#%2F8ball%3Froom%3DJBPK', { path: '8ball', room: 'JBPK' }],
  ['#/8ball?room=J B P K', { path: '8ball', room: 'JBPK' }],
  ['#/sheep?level=eJy-\r\n%20zUDB', { path: 'sheep', level: 'eJy-zUDB' }],
  ['#/13out?deal=#617', { path: '13out', deal: '#617' }],
  ['#/13out?deal=1.5', { path: '13out', deal: '1.5' }],
  ['#/13out?deal=-3', { path: '13out', deal: '-3' }],
  ['#/8ball?room=JBPKX', { path: '8ball', room: 'JBPKX' }],
  ['#/100%', { path: '100' }],
] as const)('%s is tidied, and a wrong value is not made into another', ([hash, address]) => {
  expect(read(hash)).toEqual(address);
});

test.for([
  ' jbpk ',
  'J B P K',
  'jb-pk.',
  '[JBPK]',
  'ＪＢＰＫ',
  'Come play! The code is jbpk, see you.',
  'psst, room JBPK',
  'Join (http://arcade.test/index.html?fbclid=x#/8ball?room=jbpk&utm_source=chat), QRST says',
  'https://mail.test/out?url=http%3A%2F%2Farcade.test%2F%23%2F8ball%3Froom%3DJBPK&id=7',
  'Go to http://arcade.test/index.html and type jbpk',
])('the code is found in %s', (text) => expect(findRoomCode(text)).toBe('JBPK'));

test.for(['', 'JBP', 'JBPKX', 'JB9K', 'come and play', 'http://arcade.test/#/13out?deal=5'])(
  'there is no code in "%s"',
  (text) => expect(findRoomCode(text)).toBeUndefined(),
);

import { expect, test } from 'vitest';
import { refusalFor } from '../../core/testing/refusal.ts';
import { asNameWord, checkName } from './name-check.ts';

const refusedAmong = (names: string, words: Parameters<typeof checkName>[1] = []) =>
  names.split(',').filter((name) => !checkName(name, words).ok);

test('ordinary names pass', () => {
  const names =
    'Dick,Dick Turpin,Dickens,Dickinson,Scunthorpe,Cassandra,Hancock,Cockburn,Cummings,Penistone,Analise,Annalise,Fagan,' +
    'Van Dyke,Kikelomo,Titus,Sexton,Essex,Shital,Yamashita,Fukuda,Fukushima,Wankel,Semenov,Pornchai,Anusha,Cumhur,Hooker,' +
    'Pissarro,Slutsky,Nigel,Montenegro,Hassan,J.R.R. Tolkien,Dr.No,St. Clair,Dot Cotton,山田,Жора,Ann #47,<b>Walter</b>';
  expect(refusedAmong(names)).toEqual([]);
});

test('slurs and swearing are refused, also in disguise', () => {
  const names =
    'nigger,N1GG3R,xXniggaXx,n i g g e r,ni\u200dgger,nïgger,faggot,Fag,kike,chinks,tranny,retard,fuck you,FuckFace,cunt,' +
    'Dickhead,shithead,PissOff,asshole,wanker,Hitler rapist,SLUT';
  expect(refusedAmong(names)).toEqual(names.split(','));
});

test.for([
  'example.com',
  'Visit EXAMPLE.ORG!',
  'www.example',
  'https://x',
  'discord.gg/abc',
  'ｘ．ｃｏｍ',
  'spam dot com',
])('%s is a web address', (name) => expect(checkName(name, [])).toEqual(refusalFor('web address')));

test("the host's words are refused anywhere, and allowed only for themselves", () => {
  const word = (text: string, verdict: 'allowed' | 'refused') => ({ word: asNameWord(text), verdict, changed_at: '' });
  const words = [word('Sysop', 'refused'), word('Kike', 'allowed'), word('ann', 'allowed'), word('bbs.org', 'allowed')];
  const refused = 'TheSYSOP,S\u0443sop,tranny,Kike the cunt,my.bbs.org.ru x.com';
  expect(refusedAmong(`Kike,Ann of bbs.org,${refused}`, words)).toEqual(refused.split(','));
});

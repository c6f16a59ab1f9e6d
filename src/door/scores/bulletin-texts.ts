// The bulletins that a BBS can show as they are: the manual's two .SCR files, and each game's top ten.
import { ok, type Result } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import { DRAW_MODE_NAMES, DRAW_MODES } from '../../games/patience/variant.ts';
import { PEANUTS_BOARD, PEANUTS_INFO } from '../../games/peanuts/info.ts';
import { THIRTEEN_OUT_INFO } from '../../games/thirteen-out/info.ts';
import { monthOf } from '../../scores/tables/months.ts';
import { START_OF_TIME, startOf } from '../../scores/tables/ranking.ts';
import type { ScoreStore } from '../../scores/score-store.ts';
import type { RankedScore } from '../../scores/score.ts';
import { nameToFit } from '../../terminal/ansi/bbs-codes.ts';
import { encode, type Charset } from '../../terminal/ansi/charset.ts';
import { dayOf, monthName, TABLE_LENGTH } from '../../terminal/call/high-scores.ts';
import { topTenInAnsi, topTenInText, type TopTen } from '../../terminal/screens/top-ten.ts';
import type { TableRow } from '../../terminal/tables/host.ts';
import { figuresOf } from '../../terminal/tables/pages.ts';

/** Tells our files from those of 1993, and from a sysop's own, so it must never change. */
export const SIGNATURE = 'Kept by Coverdisk.';

export type Bulletin = { readonly name: string; readonly content: Uint8Array; readonly isEmpty: boolean };

const LONGEST_NAME = 60;
const LONGEST_CHAMPION = 40;

const dosText = (lines: readonly string[], charset: Charset): Uint8Array =>
  encode([...lines, '', SIGNATURE, ''].join('\r\n'), charset);

function honour(name: string, heading: string, game: RankedScore | undefined): Bulletin {
  const holder = game
    ? [nameToFit(game.name, LONGEST_NAME), `${counted(game.score, 'point')} on ${dayOf(game.endedAt)}`]
    : ['Nobody yet'];
  const content = dosText([`Peanuts! - ${heading}`, '', ...holder.map((line) => `  ${line}`)], 'cp437');
  return { name, content, isEmpty: !game };
}

function topTen(stem: string, text: TopTen): Bulletin[] {
  const isEmpty = text.tables.every(({ rows }) => rows.length === 0);
  return [
    { name: `${stem}.ANS`, content: dosText(topTenInAnsi(text), 'cp437'), isEmpty },
    { name: `${stem}.ASC`, content: dosText(topTenInText(text), 'ascii'), isEmpty },
  ];
}

const rowsOf = (games: readonly RankedScore[] = [], isByTime = false): TableRow[] =>
  games.map((game) => ({ name: game.name, isCaller: false, figures: figuresOf(game, isByTime) }));

export async function readBulletins(store: ScoreStore, now: Date): Promise<Result<Bulletin[]>> {
  const thisMonth = monthOf(now.toISOString(), 'local');
  const allTime = { board: PEANUTS_BOARD, since: START_OF_TIME, limit: TABLE_LENGTH };
  const drawModes = DRAW_MODES.map((draw) => ({ ...allTime, board: THIRTEEN_OUT_INFO.boardOf(draw) }));
  const honours = await store.honours();
  if (!honours.ok) return honours;
  const tables = await store.tables([{ ...allTime, since: startOf('month', now) }, allTime, ...drawModes]);
  if (!tables.ok) return tables;
  const history = await store.history({ board: PEANUTS_BOARD, calendar: 'local', thisMonth, limit: 1 });
  if (!history.ok) return history;
  const [month, all, ...wins] = tables.value;
  const [champion] = history.value.champions;
  return ok([
    honour('PERFECT.SCR', 'the latest perfect game', honours.value.perfect),
    honour('HIGHEST.SCR', 'the highest score short of a perfect game', honours.value.highest),
    ...topTen('TOPTEN', {
      title: `${PEANUTS_INFO.title} top ten`,
      tables: [
        { heading: monthName(thisMonth).toUpperCase(), rows: rowsOf(month) },
        { heading: 'ALL TIME', rows: rowsOf(all) },
      ],
      foot: champion
        ? `The champion of ${monthName(champion.month)} is ${nameToFit(champion.name, LONGEST_CHAMPION)}.`
        : 'Play the best game of a month, and you are its champion.',
    }),
    ...topTen('TOP13OUT', {
      title: `${THIRTEEN_OUT_INFO.title} top ten`,
      tables: DRAW_MODES.map((draw, at) => ({
        heading: DRAW_MODE_NAMES[draw].toUpperCase(),
        rows: rowsOf(wins[at], true),
      })),
      foot: 'The fastest wins with no undo and no hint',
    }),
  ]);
}

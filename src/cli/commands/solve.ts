import { Argument, Option, type Command } from 'commander';
import { decodeExactly } from '../../core/text/decode.ts';
import { LIMITS, MEBIBYTE } from '../../core/limits.ts';
import { ok, refuse, refuseLine, type Result } from '../../core/result.ts';
import { splitLines, counted, quote } from '../../core/text/text.ts';
import { readDealNumber } from '../../games/patience/deal.ts';
import type { Layout } from '../../games/patience/layout.ts';
import { Solver, SolverMemory, type Solution } from '../../games/patience/solver/solver.ts';
import { DRAW_MODES, type DrawMode } from '../../games/patience/variant.ts';
import { peanuts } from '../../games/peanuts/game.ts';
import { thirteenOut } from '../../games/thirteen-out/game.ts';
import { RULE_SETS, type RuleSet } from '../../games/thirteen-out/rule-sets.ts';
import { readLimited } from '../../host/files.ts';
import { flagFrom } from '../flags.ts';
import { print, printJson, printRefusal, showProgress } from '../output.ts';

type Options = {
  readonly deal?: number;
  readonly deals?: string;
  readonly draw?: DrawMode;
  readonly rules?: RuleSet;
  readonly seconds: number;
  readonly json?: boolean;
};

/** With Node's own, this keeps the process under 512 MB. */
const SEARCH_BYTES = 384 * MEBIBYTE;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK = 500;

function readSeconds(text: string): Result<number> {
  return /^\d*\.?\d+$/.test(text) && Number(text) > 0
    ? ok(Number(text))
    : refuse('It must be a number above 0, such as 2 or 0.5.');
}

function dealsIn(path: string): Result<number[]> {
  const bytes = readLimited(path, LIMITS.otherFileBytes);
  const text = bytes.ok ? decodeExactly(bytes.value) : bytes;
  const lines = text.ok ? splitLines(text.value) : text;
  if (!lines.ok) return lines;
  const deals: number[] = [];
  for (const [index, line] of lines.value.entries()) {
    if (line === '') continue;
    const deal = readDealNumber(line);
    if (!deal.ok) return refuseLine(index + 1, `${quote(line)} is no deal. ${deal.why}`);
    deals.push(deal.value);
  }
  return deals.length > 0 ? ok(deals) : refuse('This file holds no deal. Put one number on each line.');
}

function inWords({ verdict, moves, score }: Solution, isPeanuts: boolean): string {
  if (verdict === 'unknown') return 'is undecided. Give it more --seconds.';
  if (verdict === 'lost') return 'cannot be won.';
  return `can be won in ${counted(moves.length, 'move')}${isPeanuts ? `, with ${counted(score, 'point')}` : ''}:\n  ${moves.join(' ')}`;
}

async function solve(game: string, options: Options, command: Command): Promise<void> {
  const { draw = 'straight3', rules = 'manual', seconds, json } = options;
  const isPeanuts = game === peanuts.id;
  if (isPeanuts && (draw !== 'straight3' || rules !== 'manual'))
    command.error('error: --draw and --rules are for 13out only');
  if (options.deal === undefined && options.deals === undefined) command.error('error: give --deal or --deals');
  const deals = options.deals === undefined ? ok([options.deal!]) : dealsIn(options.deals);
  if (!deals.ok) return printRefusal(deals, { source: options.deals, json });

  const opening = (deal: number): Layout =>
    isPeanuts ? peanuts.engines.at(-1)!.start({ deal }) : thirteenOut.engines.at(-1)!.start({ deal, draw, rules });
  const memory = new SolverMemory(SEARCH_BYTES);
  for (const [index, deal] of deals.value.entries()) {
    showProgress(`Solving deal ${deal}, ${index + 1} of ${deals.value.length}…`);
    const began = performance.now();
    const solver = new Solver(opening(deal), memory);
    while (!solver.isDone && performance.now() - began < seconds * 1000)
      solver.advance(NODES_BETWEEN_LOOKS_AT_THE_CLOCK);
    const ms = Math.round(performance.now() - began);
    const { verdict, moves, score } = solver.solution;
    showProgress('');
    if (json) await printJson({ deal, verdict, moves, score: isPeanuts ? score : undefined, ms });
    else await print(`Deal ${deal} ${inWords(solver.solution, isPeanuts)}`);
    // A closed pipe is only heard of between turns of the event loop.
    await new Promise(setImmediate);
  }
}

export function define(command: Command): void {
  command
    .addArgument(new Argument('<game>', 'the game').choices([peanuts.id, thirteenOut.id]))
    .addOption(new Option('--deal <number>', 'one deal').argParser(flagFrom(readDealNumber)).conflicts('deals'))
    .option('--deals <file>', 'a file with a deal number on each line')
    .addOption(new Option('--draw <mode>', "13 Out's draw mode").choices(DRAW_MODES))
    .addOption(new Option('--rules <rules>', "13 Out's rules").choices(RULE_SETS))
    .option('--seconds <number>', 'the most time for each deal', flagFrom(readSeconds), 10)
    .option('--json', 'print one JSON object for each deal')
    .addHelpText('after', '\nExample:\n  coverdisk solve 13out --deal 617 --draw draw1')
    .action(solve);
}

// How many deals the solver decides on one core, and how many of them can be won.
// npm run bench -- solver [--deals 1000] [--first 1] [--seconds 2] [MODE…]
import { parseArgs } from 'node:util';
import { MEBIBYTE } from '../src/core/limits.ts';
import { PAR } from '../src/games/patience/hints/coach.ts';
import type { Layout } from '../src/games/patience/layout.ts';
import { Solver, SolverMemory } from '../src/games/patience/solver/solver.ts';
import { peanuts } from '../src/games/peanuts/game.ts';
import { thirteenOut } from '../src/games/thirteen-out/game.ts';

const MODES: Readonly<Record<string, (deal: number) => Layout>> = {
  canfield: (deal) => thirteenOut.engines[0]!.start({ deal, draw: 'straight3', rules: 'canfield' }),
  straight3: (deal) => thirteenOut.engines[0]!.start({ deal, draw: 'straight3', rules: 'manual' }),
  reverse3: (deal) => thirteenOut.engines[0]!.start({ deal, draw: 'reverse3', rules: 'manual' }),
  draw1: (deal) => thirteenOut.engines[0]!.start({ deal, draw: 'draw1', rules: 'manual' }),
  peanuts: (deal) => peanuts.engines[0]!.start({ deal }),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    deals: { type: 'string', default: '1000' },
    first: { type: 'string', default: '1' },
    seconds: { type: 'string', default: '2' },
  },
});
const [count, first, budget] = [Number(values.deals), Number(values.first), Number(values.seconds) * 1000];
const SLICE = 2000;
/** Processor time, so that other work on the machine does not count. */
const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
const memory = new SolverMemory(384 * MEBIBYTE);

for (const mode of positionals.length > 0 ? positionals : Object.keys(MODES)) {
  const deals = { won: [] as number[], lost: [] as number[], unknown: [] as number[] };
  const times: number[] = [];
  let points = 0;
  for (let deal = first; deal < first + count; deal++) {
    const began = cpuMs();
    const solver = new Solver(MODES[mode]!(deal), memory);
    const hasPar = (nodes: number): boolean => solver.solution.verdict === 'won' && nodes >= PAR.nodesForScore;
    for (let nodes = 0; !solver.isDone && !hasPar(nodes) && cpuMs() - began < budget; nodes += SLICE)
      solver.advance(SLICE);
    times.push(cpuMs() - began);
    deals[solver.solution.verdict].push(deal);
    points += solver.solution.score;
  }
  times.sort((a, b) => a - b);
  const share = ({ length }: readonly number[]): string => `${((100 * length) / count).toFixed(1)}%`;
  const time = (part: number): string => `${times[Math.floor(part * count)]!.toFixed(1)} ms`;
  console.log(
    `${mode}: ${share(deals.won)} won, ${share(deals.lost)} lost, ${share(deals.unknown)} undecided;`,
    `median ${time(0.5)}, 9 in 10 within ${time(0.9)}; mean score of a win ${(points / deals.won.length).toFixed(2)}`,
  );
  if (deals.unknown.length > 0) console.log(`  undecided: ${deals.unknown.join(' ')}`);
}
console.log(`Peak resident memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);

// Whether each day's clearance has a fair par, and how soon: npm run bench -- clearance [DAYS] [FIRST_DAY]
import { DAY_MS, startOfDay, utcDayOf } from '../src/core/days.ts';
import { unwrap } from '../src/core/result.ts';
import { seeded } from '../src/core/rules/random.ts';
import { newRecord } from '../src/core/rules/record.ts';
import { replay } from '../src/core/rules/replay.ts';
import { clearance } from '../src/games/eight-ball/clearance/game.ts';
import { tableOfDay, tryTable } from '../src/games/eight-ball/clearance/par.ts';
import { shotsIn } from '../src/games/eight-ball/clearance/rules.ts';
import { SKILLS, type Skill } from '../src/games/eight-ball/opponent/levels.ts';

const [days = '365', firstDay = '2027-01-01'] = process.argv.slice(2);

/** None of them is the player who sets par. */
const PLAYERS: Record<string, Skill> = {
  beginner: { ...SKILLS.easy, hand: { ...SKILLS.easy.hand, aim: 0.03 } },
  easy: SKILLS.easy,
  medium: SKILLS.medium,
};

const tables = Array.from({ length: Number(days) }, (_, later) => {
  const before = process.cpuUsage();
  const { setup, shots } = tableOfDay(utcDayOf(startOfDay(firstDay) + later * DAY_MS));
  const { user, system } = process.cpuUsage(before);
  const { state } = unwrap(replay(clearance, { ...newRecord(clearance, setup), moves: shots }));
  return { setup, ms: (user + system) / 1000, isProved: state.status === 'cleared' && shotsIn(state) === setup.par };
});

const percent = (count: number): string => `${Math.round((100 * count) / tables.length)}%`;
const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;

const pars = tables.map(({ setup }) => setup.par);
const times = tables.map(({ ms }) => ms);
console.log(
  `${tables.filter(({ isProved }) => isProved).length} of ${tables.length} days replay to a clearance in par.`,
);
console.log(`CPU ms a day: median ${quantile(times, 0.5).toFixed(0)}, most ${quantile(times, 1).toFixed(0)}.`);
console.table(
  [...new Set(pars)].sort((a, b) => a - b).map((par) => ({ par, days: pars.filter((each) => each === par).length })),
);
console.table(
  Object.entries(PLAYERS).map(([player, skill]) => {
    const counts = tables.map(({ setup }, day) => tryTable(setup.balls, skill, seeded(day)).count);
    return {
      player,
      'median shots': quantile(counts, 0.5),
      'under par': percent(counts.filter((count, day) => count < pars[day]!).length),
      'par or better': percent(counts.filter((count, day) => count <= pars[day]!).length),
      cleared: percent(counts.filter(Number.isFinite).length),
    };
  }),
);

// Started by the door for one job, which comes as JSON on standard input. It is no command for users.
import { json } from 'node:stream/consumers';
import { runScoreJob, type ScoreJob } from '../door/scores/score-job.ts';

// A caller's hang-up reaches this process too, and that is just when the score must be saved.
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => {});
process.stdout.on('error', () => {});

process.stdout.write(JSON.stringify(await runScoreJob((await json(process.stdin)) as ScoreJob)));

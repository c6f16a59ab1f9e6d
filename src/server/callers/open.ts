import { createServer, type Server } from 'node:net';
import { ok, type Result } from '../../core/result.ts';
import { nodeTimers } from '../../host/timers.ts';
import { WorkerClient } from '../../host/workers.ts';
import type { ConnectionLimit } from '../limits/connection-limit.ts';
import type { CallerGames } from '../daily/caller-games.ts';
import type { DailyDeals } from '../daily/daily-deals.ts';
import { listen, type Listening } from '../http/listening.ts';
import type { PlayerService } from '../players/player-service.ts';
import type { Services } from '../services.ts';
import { CoachQueue } from './coach-queue.ts';
import { callLimits } from './limits.ts';
import { CallListener } from './call-listener.ts';
import { telnet } from './telnet/telnet.ts';

type LinesSetup = Services & {
  readonly host: string;
  /** The ports. A line that is left out stays shut. */
  readonly telnet: number | undefined;
  readonly ssh: number | undefined;
  readonly daily: DailyDeals;
  readonly callerGames: CallerGames;
  readonly players: PlayerService;
  /** Shared with the pages' connections. */
  readonly connections: ConnectionLimit;
  readonly perAddress: number;
};

/** Closing it tells the callers, and hangs up. */
export async function openCallers(setup: LinesSetup): Promise<Result<Listening>> {
  const { host, dataFolder, scoreService, daily, callerGames, players, connections, perAddress, log } = setup;
  const coaches = new CoachQueue(new WorkerClient('coach-worker'), log);
  const services = { timers: nodeTimers, scoreService, daily, callerGames, players, coaches };
  const callListener = new CallListener(services, callLimits(perAddress), connections, log);
  const servers: Server[] = [];

  async function open(scheme: 'telnet' | 'ssh'): Promise<Result<string[]>> {
    const port = setup[scheme];
    if (port === undefined) return ok([]);
    const protocol = scheme === 'ssh' ? (await import('./ssh/ssh.ts')).openSsh(dataFolder) : ok(telnet);
    if (!protocol.ok) return protocol;
    const server = createServer({ noDelay: true }, (socket) => callListener.answer(socket, protocol.value));
    servers.push(server);
    const addresses = await listen(server, { host, port, flag: `--${scheme}`, scheme });
    server.on('error', (err) => log.error({ err }, `A call by ${scheme} could not be taken.`));
    return addresses;
  }

  async function close(): Promise<void> {
    for (const server of servers) server.close();
    await Promise.all([callListener.close(), coaches.close()]);
  }

  const addresses: string[] = [];
  for (const scheme of ['telnet', 'ssh'] as const) {
    const opened = await open(scheme);
    if (!opened.ok) return close().then(() => opened);
    addresses.push(...opened.value);
  }
  return ok({ addresses, close });
}

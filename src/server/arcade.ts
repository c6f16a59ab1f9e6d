// Opens each part of the server in turn, and closes them in the reverse order.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { ok, refuse, type Result } from '../core/result.ts';
import { printable } from '../core/text/text.ts';
import { isLoopbackName, versionOfScript } from '../protocol/rooms/messages.ts';
import { ConnectionLimit, RateLimit } from './limits/connection-limit.ts';
import { openDailyDeals } from '../scores/daily/daily-deals.ts';
import { workerShuffler } from './daily/worker-shuffler.ts';
import { CallerGames, isCallerGame } from './daily/caller-games.ts';
import { openDiskThread } from './disk/disk-thread.ts';
import { mastheadRoute } from './http/masthead-route.ts';
import { defaultsRoute } from './http/defaults-route.ts';
import { openJournals, watchUrgent } from './journal/open.ts';
import { openScoreService } from './scores/threaded-score-service.ts';
import { leagueReader, leagueRoute } from './scores/league.ts';
import { scoreRoutes } from './scores/routes.ts';
import { levelRoutes } from './sheep/level-routes.ts';
import { connectionLimits, SERVER_LIMITS } from './limits/limits.ts';
import { openCallers } from './callers/open.ts';
import { listen, type Listening } from './http/listening.ts';
import { requestListener } from './http/requests.ts';
import { linkRoutes } from './players/link-routes.ts';
import { PlayerService } from './players/player-service.ts';
import { playerRoute } from './players/routes.ts';
import { joinCluster } from './rooms/cluster.ts';
import { openRooms } from './rooms/open.ts';
import { roomRoutes } from './rooms/routes.ts';
import { nodeTimers } from '../host/timers.ts';
import { databaseCheck } from './monitoring/readiness.ts';
import { keepStatusFile, type Activity } from './monitoring/status-file.ts';
import { refusalAnswer, textAnswer, type HttpRoute, type Site } from './http/route.ts';
import { roomKinds } from './room-kinds.ts';

export type ArcadeOptions = {
  readonly port: number;
  readonly host: string;
  readonly telnet?: number;
  readonly ssh?: number;
  readonly rlogin?: number;
  readonly metrics?: number;
  readonly database?: string;
  readonly redis?: string;
  readonly peerAddress?: string;
  readonly trustProxy?: boolean;
  readonly name?: string;
  readonly news?: string;
  readonly capacity: number;
  readonly perAddress: number;
  readonly dataFolder: string;
  readonly pageFolder: string;
  readonly log: Logger;
};

type Arcade = Listening & { readonly metricsAddress: string | undefined };

type Part = { close(): Promise<void> | void };

/** Until the rooms are open. A page that is waiting for its server must not be told that there is no such address. */
const STARTING: HttpRoute = {
  method: 'POST',
  path: /^\/api\/rooms(?:\/\w+)?$/,
  answer: () => refusalAnswer(503, 'The server is starting. Try again in a moment.'),
};

/** A bad file is read again on every request, and would otherwise fill the log. */
function onceEach(log: Logger): Site['warn'] {
  const told = new Set<string>();
  return (sentence) => {
    if (!told.has(sentence)) log.warn(printable(sentence));
    told.add(sentence);
  };
}

function versionOfPage(pageFolder: string): string {
  const html = readFileSync(join(pageFolder, 'index.html'), 'utf8');
  return versionOfScript(/<script type="module"[^>]* src="([^"]+)"/.exec(html)?.[1] ?? '');
}

async function openParts(options: ArcadeOptions, parts: Part[]): Promise<Result<Omit<Arcade, 'close'>>> {
  const { port, host, telnet, ssh, database, redis, capacity, perAddress, dataFolder, pageFolder, log } = options;
  const disk = openDiskThread(dataFolder);
  parts.push(disk);
  const scoreService = await openScoreService(dataFolder, database, disk, log);
  if (!scoreService.ok) return scoreService;
  const services = { dataFolder, log, scoreService: scoreService.value };
  const daily = openDailyDeals(services, { shuffler: workerShuffler() });
  parts.push(scoreService.value, daily);
  const players = new PlayerService(scoreService.value, nodeTimers);
  parts.push(players);
  await players.followNews();

  const cluster = redis === undefined ? undefined : await joinCluster(redis, log);
  if (cluster?.ok === false) return cluster;
  if (cluster) parts.push(cluster.value);

  const site = { dataFolder, warn: onceEach(log) };
  const routes: HttpRoute[] = [defaultsRoute(site), ...levelRoutes(site), ...scoreRoutes(scoreService.value)];
  const league = leagueReader(scoreService.value, nodeTimers);
  routes.push(mastheadRoute(site, options), leagueRoute(league), STARTING);
  const { requestMs } = SERVER_LIMITS;
  const server = createServer(
    { requestTimeout: requestMs, connectionsCheckingInterval: requestMs / 3 },
    requestListener({ routes, pageFolder, trustsProxy: options.trustProxy === true, log }),
  );
  const limits = connectionLimits(capacity, perAddress);
  server.timeout = SERVER_LIMITS.stalledMs;
  server.maxConnections = limits.connections.inAll + SERVER_LIMITS.spareSockets;
  const web = await listen(server, { host, port, flag: '--port', scheme: 'http' });
  if (!web.ok) return web;
  parts.push({
    close() {
      server.close();
      server.closeAllConnections();
    },
  });

  const connections = new ConnectionLimit(limits.connections);
  const networkAddress = web.value.find((address) => !isLoopbackName(new URL(address).host));
  const peerAddress = options.peerAddress ?? (networkAddress ?? web.value[0]!).replace('http://', '');
  const journals = openJournals(services, disk, cluster?.value, peerAddress);
  const callerGames = new CallerGames({ deals: daily, journals, capacity, log });
  parts.push(journals, callerGames);
  const rooms = await openRooms({
    ...services,
    server,
    cluster: cluster?.value,
    peerAddress,
    journals,
    kinds: roomKinds(services, daily),
    rooms: new ConnectionLimit(limits.rooms),
    roomsOverDays: new RateLimit(limits.rooms, SERVER_LIMITS.roomsOverDaysMs),
    connections,
  });
  parts.push(rooms);
  parts.push(
    watchUrgent(journals, (key) => (isCallerGame(key) ? callerGames.takeOver(key) : rooms.directory.find(key))),
  );
  players.watch((player) => rooms.directory.notePlayer(player));
  routes.push(playerRoute(players, limits.asks), ...linkRoutes(players, scoreService.value, perAddress));
  const version = versionOfPage(pageFolder);
  routes.splice(
    routes.indexOf(STARTING),
    1,
    ...roomRoutes({ directory: rooms.directory, players, version, networkAddress, asksPerAddress: limits.asks }),
  );

  const lines = await openCallers({
    ...services,
    host,
    telnet,
    ssh,
    rlogin: options.rlogin,
    playerTables: scoreService.value,
    league,
    daily,
    callerGames,
    players,
    rooms: { directory: rooms.directory, server: `${web.value[0]!}/` },
    connections,
    perAddress,
  });
  if (!lines.ok) return lines;
  parts.push(lines.value);

  const activity = (): Activity => ({ connections: connections.load, rooms: rooms.directory.countRooms() });
  const isDatabaseUp = databaseCheck(scoreService.value, nodeTimers);
  const metrics =
    options.metrics === undefined
      ? undefined
      : await (
          await import('./monitoring/metrics.ts')
        ).openMetrics({ port: options.metrics, dataFolder, activity, isDatabaseUp });
  if (metrics?.ok === false) return metrics;
  if (metrics) parts.push(metrics.value);
  parts.push({ close: keepStatusFile(dataFolder, activity) });

  // Last, so that a load balancer sends nobody before every part is open.
  routes.push(
    { path: /^\/healthz$/, answer: () => textAnswer('ok\n') },
    {
      path: /^\/readyz$/,
      answer: async () =>
        (await isDatabaseUp()) ? textAnswer('ok\n') : refusalAnswer(503, 'The score database does not answer.'),
    },
  );
  const addresses = [...web.value.map((address) => `${address}/`), ...lines.value.addresses];
  return ok({ addresses, metricsAddress: metrics?.value.addresses[0] });
}

export async function openArcade(options: ArcadeOptions): Promise<Result<Arcade>> {
  if (!existsSync(join(options.pageFolder, 'index.html')))
    return refuse(`The page is missing from ${options.pageFolder}. Run "npm run build".`);
  const parts: Part[] = [];
  const close = async (): Promise<void> => {
    for (const part of parts.splice(0).reverse()) await part.close();
  };
  const opened = await openParts(options, parts);
  if (opened.ok) return ok({ ...opened.value, close });
  await close();
  return opened;
}

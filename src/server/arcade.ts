// Opens each part of the server in turn, and closes them in the reverse order.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { ok, refuse, type Result } from '../core/result.ts';
import { printable } from '../core/text.ts';
import { Crowd } from './crowd.ts';
import { openDailyDeals } from './daily/open.ts';
import { defaultsRoute } from './defaults.ts';
import { openLedger } from './ledger/open.ts';
import { scoreRoutes } from './ledger/routes.ts';
import { levelRoutes } from './levels.ts';
import { openLines } from './lines/lines.ts';
import { listen } from './listening.ts';
import { requestListener } from './requests.ts';
import { textAnswer, type Site } from './route.ts';

export type ArcadeOptions = {
  readonly port: number;
  readonly host: string;
  readonly telnet?: number;
  readonly ssh?: number;
  readonly database?: string;
  readonly dataFolder: string;
  readonly pageFolder: string;
  readonly log: Logger;
};

export type Arcade = {
  /** Where a browser or a terminal finds it, this machine's own address first. */
  readonly addresses: readonly string[];
  close(): Promise<void>;
};

type Part = { close(): Promise<void> };

/** A bad file is read again on every request, and would otherwise fill the log. */
function onceEach(log: Logger): Site['warn'] {
  const told = new Set<string>();
  return (sentence) => {
    if (!told.has(sentence)) log.warn(printable(sentence));
    told.add(sentence);
  };
}

async function openParts(options: ArcadeOptions, parts: Part[]): Promise<Result<string[]>> {
  const { port, host, telnet, ssh, database, dataFolder, pageFolder, log } = options;
  const ledger = await openLedger({ dataFolder, database, log });
  if (!ledger.ok) return ledger;
  const services = { dataFolder, log, ledger: ledger.value };
  const daily = openDailyDeals(services);
  parts.push(ledger.value, daily);

  const connections = new Crowd({ what: 'connections', fromOneAddress: 64, inAll: 4000 });
  const site = { dataFolder, warn: onceEach(log) };
  const routes = [
    { path: /^\/healthz$/, answer: () => textAnswer('ok\n') },
    defaultsRoute(site),
    ...levelRoutes(site),
    ...scoreRoutes(ledger.value),
  ];
  const server = createServer(requestListener(routes, pageFolder, log));
  const web = await listen(server, { host, port, flag: '--port', scheme: 'http' });
  if (!web.ok) return web;
  parts.push({
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  });

  const lines = await openLines({ ...services, host, telnet, ssh, daily, connections });
  if (!lines.ok) return lines;
  parts.push(lines.value);
  return ok([...web.value.map((address) => `${address}/`), ...lines.value.addresses]);
}

export async function openArcade(options: ArcadeOptions): Promise<Result<Arcade>> {
  if (!existsSync(join(options.pageFolder, 'index.html')))
    return refuse(`The page is missing from ${options.pageFolder}. Run "npm run build".`);
  const parts: Part[] = [];
  const close = async (): Promise<void> => {
    for (const part of parts.splice(0).reverse()) await part.close();
  };
  const addresses = await openParts(options, parts);
  if (addresses.ok) return ok({ addresses: addresses.value, close });
  await close();
  return addresses;
}

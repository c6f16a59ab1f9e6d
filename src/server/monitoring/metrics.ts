// Loaded only with `--metrics`.
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { ok, type Result } from '../../core/result.ts';
import { Outbox } from '../../scores/outbox.ts';
import { listen, type Listening } from '../http/listening.ts';
import type { Activity } from './status-file.ts';

type MetricsSetup = {
  readonly port: number;
  readonly dataFolder: string;
  readonly activity: () => Activity;
  readonly isDatabaseUp: () => Promise<boolean>;
};

export async function openMetrics({
  port,
  dataFolder,
  activity,
  isDatabaseUp,
}: MetricsSetup): Promise<Result<Listening>> {
  const register = new Registry();
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `coverdisk_${name}`, help, labelNames, registers: [register] });
  const connections = gauge('connections', 'Pages in rooms, and terminal callers');
  const rooms = gauge('rooms', 'Open rooms', ['kind']);
  const waiting = gauge('outbox_games', 'Finished games that the database does not have yet');
  const up = gauge('database_up', '1 if the score database answers, and else 0');
  const outbox = new Outbox(dataFolder);
  collectDefaultMetrics({ register });

  async function figures(): Promise<string> {
    up.set(Number(await isDatabaseUp()));
    const now = activity();
    connections.set(now.connections);
    for (const [kind, count] of Object.entries(now.rooms)) rooms.set({ kind }, count);
    waiting.set(outbox.size);
    return register.metrics();
  }

  const server = createServer(({ url = '' }, response) => {
    if (url.split('?')[0] !== '/metrics') return void response.writeHead(404).end('The figures are at /metrics.\n');
    void figures().then((text) => response.writeHead(200, { 'content-type': register.contentType }).end(text));
  });
  const addresses = await listen(server, { host: '127.0.0.1', port, flag: '--metrics', scheme: 'http' });
  if (!addresses.ok) return addresses;
  return ok({
    addresses: addresses.value.map((address) => `${address}/metrics`),
    close: () => Promise.resolve(server.close().closeAllConnections()),
  });
}

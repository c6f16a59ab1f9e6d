// A page's own name.
import { parseWith } from '../../core/parse.ts';
import { playerRequestSchema, type PlayerInfo } from '../../protocol/player.ts';
import { answerTo, deny, grant, type HttpRoute, type RouteRequest, type RouteVerdict } from '../http/route.ts';
import { RateLimit } from '../limits/connection-limit.ts';
import { playerKey } from '../players.ts';
import type { PlayerService } from './player-service.ts';

const COUNTING_MS = 10_000;
const TOO_OFTEN = deny(429, 'Your address has asked about names too often. Wait ten seconds.');

export function playerRoute(players: PlayerService, asksPerAddress: number): HttpRoute {
  const asks = new RateLimit({ what: 'requests', fromOneAddress: asksPerAddress, inAll: Infinity }, COUNTING_MS);
  async function answer({ body, address }: RouteRequest): Promise<RouteVerdict<PlayerInfo>> {
    if (!asks.allows(address, performance.now())) return TOO_OFTEN;
    const asked = parseWith(playerRequestSchema, body);
    if (!asked.ok) return deny(400, asked.why);
    const { token, name } = asked.value;
    const key = playerKey('web', token);
    const player = name === undefined ? grant(await players.find(key)) : await players.rename(key, name);
    return player.ok ? grant({ name: player.value?.name ?? null }) : player;
  }
  return { method: 'POST', path: /^\/api\/player$/, answer: async (request) => answerTo(await answer(request)) };
}

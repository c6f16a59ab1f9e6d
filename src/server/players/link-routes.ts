// The server's part in linking a device. protocol/device-link.ts has the steps.
import { createHash, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import type * as z from 'zod/mini';
import { parseWith } from '../../core/parse.ts';
import type { Result } from '../../core/result.ts';
import {
  LINK_LIFE_MS,
  linkIdSchema,
  linkOfferSchema,
  linkReplySchema,
  linkUseSchema,
  MOST_SAVES_BYTES,
  type LinkGrant,
  type LinkOffer,
  type LinkProgress,
} from '../../protocol/device-link.ts';
import { MESSAGE_BYTES } from '../../protocol/rooms/messages.ts';
import type { PlayerTables } from '../../scores/players/tasks.ts';
import { answerTo, deny, grant, type HttpRoute, type RouteVerdict } from '../http/route.ts';
import { networkOf, RateLimit } from '../limits/connection-limit.ts';
import { playerKey } from '../players.ts';
import { drawCode } from '../rooms/directory.ts';
import type { PlayerService } from './player-service.ts';

const TOKEN_BYTES = 16;

const NO_DATABASE = deny(503, 'A device cannot be linked just now, because the database is out of reach.');
const TOO_OFTEN = deny(429, 'Your address has tried to link devices too often. Try again in a minute.');
const TOO_MANY_GUESSES = deny(429, 'Too many wrong codes have come from your address. Try again in ten minutes.');

/**
 * The database holds only the id, and the token under the pad. The hash is slow, so that even with a copy of the
 * database nobody can try every code.
 */
async function secretsOf(code: string): Promise<{ id: string; seal: (hex: string) => string }> {
  const hash = await promisify<string, string, number, Buffer>(scrypt)(code, 'coverdisk link', 2 * TOKEN_BYTES);
  // Sealing again opens.
  const seal = (hex: string): string =>
    Buffer.from(Buffer.from(hex, 'hex').map((byte, at) => byte ^ hash[at]!)).toString('hex');
  return { id: hash.toString('hex', TOKEN_BYTES), seal };
}

const verdictOn = <T>(answer: Result<Result<T>>, status: number): RouteVerdict<T> =>
  !answer.ok ? NO_DATABASE : answer.value.ok ? answer.value : deny(status, answer.value.why);

export function linkRoutes(
  players: PlayerService,
  tables: PlayerTables,
  perAddress: number,
  now = Date.now,
): HttpRoute[] {
  const limitOf = (fromOneAddress: number, ms: number): RateLimit =>
    new RateLimit({ what: 'requests', fromOneAddress, inAll: Infinity }, ms);
  const [costly, cheap] = [limitOf(Math.max(perAddress, 20), 60_000), limitOf(10 * perAddress, 10_000)];

  function step<Asked>(
    name: string,
    limit: RateLimit,
    schema: z.ZodMiniType<Asked>,
    answer: (asked: Asked, address: string) => Promise<RouteVerdict<unknown>>,
  ): HttpRoute {
    return {
      method: 'POST',
      path: new RegExp(`^/api/link/${name}$`),
      admit: (address) =>
        limit.allows(address, performance.now())
          ? grant(MESSAGE_BYTES + (limit === costly ? MOST_SAVES_BYTES : 0))
          : TOO_OFTEN,
      async answer({ body, address }) {
        const asked = parseWith(schema, body);
        return answerTo(asked.ok ? await answer(asked.value, address) : deny(400, asked.why));
      },
    };
  }

  return [
    step('offer', costly, linkOfferSchema, async ({ token, name, saves }): Promise<RouteVerdict<LinkOffer>> => {
      const who = await players.signIn(playerKey('web', token), name);
      if (!who.ok) return deny(403, who.why);
      const code = drawCode() + drawCode();
      const { id, seal } = await secretsOf(code);
      const link = { id, player: who.value.player, sealedToken: seal(token), saves, expiresAt: now() + LINK_LIFE_MS };
      const added = verdictOn(await tables.askPlayers('addLink', link, now()), 503);
      return added.ok ? grant({ id, code }) : added;
    }),

    step('use', costly, linkUseSchema, async ({ token, name, code }, from): Promise<RouteVerdict<LinkGrant>> => {
      const [key, time] = [playerKey('web', token), now()];
      const address = createHash('sha256').update(networkOf(from)).digest('hex').slice(0, 16);
      const mayGuess = await tables.askPlayers('countGuess', address, time, LINK_LIFE_MS);
      if (!mayGuess.ok) return NO_DATABASE;
      if (!mayGuess.value) return TOO_MANY_GUESSES;
      const { id, seal } = await secretsOf(code);
      const checked = players.checkName(name);
      const use = { id, key, name: checked.ok ? checked.value : '', address };
      const used = verdictOn(await tables.askPlayers('useLink', use, time), 403);
      return used.ok
        ? grant({ id, token: seal(used.value.sealedToken), name: used.value.name, saves: used.value.saves })
        : used;
    }),

    step('reply', costly, linkReplySchema, async ({ id, saves }) => {
      const put = verdictOn(await tables.askPlayers('putReply', id, saves, now()), 410);
      return put.ok ? grant({}) : put;
    }),

    step('collect', cheap, linkIdSchema, async ({ id }): Promise<RouteVerdict<LinkProgress>> => {
      const found = await tables.askPlayers('replyTo', id, now());
      return found.ok ? grant({ isOver: found.value.length === 0, saves: found.value[0]?.reply ?? null }) : NO_DATABASE;
    }),

    step('done', cheap, linkIdSchema, async ({ id }) =>
      (await tables.askPlayers('putReply', id, null, now())).ok ? grant({}) : NO_DATABASE,
    ),
  ];
}

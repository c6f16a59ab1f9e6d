// Opens rooms and finds them, on this server or another.
import { createHash, randomInt } from 'node:crypto';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import { explain } from '../../core/result.ts';
import { printable, quote } from '../../core/text/text.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../protocol/rooms/code.ts';
import type { RoomInfo } from '../../protocol/rooms/messages.ts';
import type { ConnectionLimit } from '../limits/connection-limit.ts';
import { deny, grant, type Denial, type RouteVerdict } from '../http/route.ts';
import type { Services } from '../services.ts';
import { ColyseusRoom, type Opening, type Ticket } from './colyseus-room.ts';
import type { RoomKind } from './room-kind.ts';

/** A code has no vowels, but a reader puts them in. These would be slurs or swearing. */
const OFFENSIVE = /RTRD|NGG|NGR|FGG|FGT|KKK|FCK|FKN|CNT|SHT|DCK|TWT|BTCH|SLT|WNK|SPZ|CHNK|XXX/;

/** `pick` gives a whole number below its argument. */
export function drawCode(pick: (below: number) => number = randomInt): string {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[pick(CODE_LETTERS.length)]).join('');
  return OFFENSIVE.test(code) ? drawCode(pick) : code;
}

/** The same on every server, and too long to guess. */
const privateCode = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

export type DirectorySetup = Pick<Services, 'scoreService' | 'log'> & {
  readonly kinds: readonly RoomKind[];
  readonly rooms: ConnectionLimit;
  readonly connections: ConnectionLimit;
  readonly isClusterUp: () => boolean;
};

type Wish = { readonly kind: string; readonly options: unknown; readonly player: string; readonly address: string };
type Listing = Pick<IRoomCache, 'roomId' | 'name' | 'processId' | 'publicAddress'>;

const CLUSTER_DOWN = deny(503, 'The servers cannot reach each other just now. Try again in a minute.');
const STOPPING = deny(503, 'The server is stopping. Try again in a minute.');
const CLUSTER_PATIENCE_MS = 6000;
const CODE_TRIES = 20;

const noSuchRoom = (code: string): Denial =>
  deny(
    404,
    code.length > CODE_LENGTH * 2 ? 'This game is over.' : `There is no room ${quote(code)}. It may have closed.`,
  );

/** A command to a Redis that has gone silent waits for ever, and a player should not. */
function inTime<T>(work: Promise<RouteVerdict<T>>): Promise<RouteVerdict<T>> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(CLUSTER_DOWN), CLUSTER_PATIENCE_MS).unref();
    work
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
      .catch(reject);
  });
}

/** The health check strikes the rooms of a server that was killed off the list. */
const isAlive = async ({ processId }: Listing): Promise<boolean> =>
  processId === matchMaker.processId || ((await matchMaker.healthCheckProcessId(processId)) as boolean);

export function localRoom(code: string): ColyseusRoom | undefined {
  const room: unknown = matchMaker.getLocalRoomById(code);
  return room instanceof ColyseusRoom ? room : undefined;
}

export class Directory {
  readonly #setup: DirectorySetup;
  /** The codes of rooms that are being made. */
  readonly #opening = new Set<string>();
  readonly #rooms = new Set<ColyseusRoom>();

  constructor(setup: DirectorySetup) {
    this.#setup = setup;
    for (const { id } of setup.kinds) {
      matchMaker
        .defineRoomType(id, ColyseusRoom)
        .on('create', (room) => {
          this.#rooms.add(room);
          room.onListed();
        })
        .on('dispose', (room) => this.#rooms.delete(room));
    }
  }

  /** Tells every player that the server is stopping. */
  closeAll(): void {
    for (const room of this.#rooms) room.onBeforeShutdown();
  }

  /** How many of each kind are open on this server. */
  countRooms(): Record<string, number> {
    const open = [...this.#rooms];
    return Object.fromEntries(
      this.#setup.kinds.map(({ id }) => [id, open.filter((room) => room.roomName === id).length]),
    );
  }

  open(wish: Wish): Promise<RouteVerdict<RoomInfo>> {
    return inTime(this.#open(wish));
  }

  find(code: string): Promise<RouteVerdict<Listing>> {
    const room = localRoom(code);
    if (room) return Promise.resolve(grant({ roomId: code, name: room.roomName, processId: matchMaker.processId }));
    if (!this.#setup.isClusterUp()) return Promise.resolve(CLUSTER_DOWN);
    const lookUp = async (): Promise<RouteVerdict<Listing>> => {
      const listing = await matchMaker.getRoomById(code);
      return listing && listing.processId !== matchMaker.processId ? grant(listing) : noSuchRoom(code);
    };
    return inTime(lookUp());
  }

  /** The page calls this same address whichever server has the room, so the other's address is left out. */
  async reserve(
    { roomId, name, processId }: Listing,
    ticket: Ticket,
  ): Promise<RouteVerdict<matchMaker.ISeatReservation>> {
    const reserving = matchMaker.reserveSeatFor({ roomId, name, processId } as IRoomCache, ticket);
    return inTime(reserving.then(grant, () => (this.#setup.isClusterUp() ? noSuchRoom(roomId) : CLUSTER_DOWN)));
  }

  async #open({ player, address, ...wish }: Wish): Promise<RouteVerdict<RoomInfo>> {
    const kind = this.#setup.kinds.find(({ id }) => id === wish.kind);
    if (!kind) return deny(400, `There is no online game called ${quote(wish.kind)}.`);
    const options = kind.parseOptions(wish.options);
    if (!options.ok) return deny(400, explain(options));
    const ownCode = kind.privateKey && privateCode(kind.id, player, kind.privateKey(options.value));
    const own = ownCode === undefined ? undefined : await this.find(ownCode);
    if (own === CLUSTER_DOWN) return CLUSTER_DOWN;
    if (own?.ok && (await isAlive(own.value))) return grant({ code: own.value.roomId, kind: kind.id });

    const { rooms, connections, scoreService, log, isClusterUp } = this.#setup;
    for (let tries = 0; tries < CODE_TRIES; tries++) {
      if (matchMaker.state !== matchMaker.MatchMakerState.READY) return STOPPING;
      if (!isClusterUp()) return CLUSTER_DOWN;
      const place = rooms.admit(address, kind.weight);
      if (!place.ok) return deny(503, place.why);
      const code = ownCode ?? drawCode();
      const room = { code, kind, options: options.value, owner: ownCode && player, onClose: place.value };
      const made = await this.#create({ unwrap: () => ({ ...room, connections, scoreService, log }) });
      if (made === 'refused') return CLUSTER_DOWN;
      if (made === 'made' || ownCode) return grant({ code, kind: kind.id });
    }
    return deny(503, 'No room code is free. Try again in a minute.');
  }

  /** If the code is taken, Colyseus throws the new room away and answers with the other. */
  async #create(opening: Opening): Promise<'made' | 'taken' | 'refused'> {
    const { code, kind, onClose, log } = opening.unwrap();
    if (localRoom(code) || this.#opening.has(code)) {
      onClose();
      return 'taken';
    }
    this.#opening.add(code);
    try {
      const { processId } = await matchMaker.handleCreateRoom(kind.id, opening);
      return processId === matchMaker.processId ? 'made' : 'taken';
    } catch (error) {
      onClose();
      log.error(`A room could not be opened (${printable(String(error))}).`);
      return 'refused';
    } finally {
      this.#opening.delete(code);
    }
  }
}

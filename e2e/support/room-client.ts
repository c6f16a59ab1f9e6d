// A player with no page: the same HTTP requests and WebSocket as a browser's. The load benchmark uses it too.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { unwrap } from '../../src/core/result.ts';
import { RoomConnection, type SeatReservation } from '../../src/protocol/rooms/room-connection.ts';
import type { RoomRequest, Roster } from '../../src/protocol/rooms/roster.ts';
import type { Farewell, OnlineInfo, RoomInfo } from '../../src/protocol/rooms/messages.ts';

const versions = new Map<string, Promise<string>>();

function versionAt(url: string) {
  const fetchVersion = async () => ((await (await fetch(`${url}api/online`)).json()) as OnlineInfo).version;
  if (!versions.has(url)) versions.set(url, fetchVersion());
  return versions.get(url)!;
}

export class RoomClient<News = unknown> {
  readonly token = randomBytes(16).toString('hex');
  readonly name: string;
  /** What a server with `--trust-proxy` takes for the client's address. */
  readonly address: string | undefined;
  readonly news: News[] = [];
  onNews = (news: News): unknown => this.news.push(news);
  onRoster: ((roster: Roster) => void) | undefined;
  roster: Roster | undefined;
  /** `'dropped'` if the line ended with no word. */
  farewell: Farewell | 'dropped' | undefined;
  call!: RoomConnection<News>;
  /** A line to a frozen server stays open, and must not be taken for the latest. */
  #joins = 0;

  constructor(name: string, address?: string) {
    this.name = name;
    this.address = address;
  }

  async post(url: string, path: string, fields: object) {
    const response = await fetch(`${url}api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(this.address && { 'x-forwarded-for': this.address }) },
      body: JSON.stringify({ version: await versionAt(url), token: this.token, ...fields }),
    });
    return { status: response.status, json: (await response.json()) as { error?: string } };
  }

  async open(url: string, kind: string, options?: unknown): Promise<RoomInfo> {
    const { status, json } = await this.post(url, 'rooms', { kind, options });
    if (status !== 200) throw new Error(json.error);
    return json as RoomInfo;
  }

  async reserve(url: string, { code, kind }: RoomInfo, isRejoining = false): Promise<SeatReservation> {
    const { status, json } = await this.post(url, `rooms/${code}`, { kind, name: this.name, isRejoining });
    if (status !== 200) throw new Error(json.error);
    return json as SeatReservation;
  }

  /** Settles once the room has said who is in it. */
  async join(url: string, room: RoomInfo, isRejoining = false) {
    const reservation = await this.reserve(url, room, isRejoining);
    this.farewell = undefined;
    let arrive!: () => void;
    const own = ++this.#joins;
    const arrived = new Promise<void>((resolve) => (arrive = resolve));
    const call = await RoomConnection.dial<News>(url, reservation, {
      onRoster: (roster) => {
        this.roster = roster;
        this.onRoster?.(roster);
        arrive();
      },
      onNews: (news) => own === this.#joins && this.onNews(news),
      onEnd: (farewell) => {
        if (own === this.#joins) this.farewell = farewell ?? 'dropped';
        arrive();
      },
    });
    this.call = unwrap(call);
    await arrived;
    return this;
  }

  /** Tries until it is in, as a page does. */
  async rejoin(url: string, room: RoomInfo) {
    for (let tries = 1; ; tries++) {
      try {
        return await this.join(url, room, true);
      } catch (error) {
        if (tries === 100) throw error;
        await sleep(300);
      }
    }
  }

  ask(request: unknown) {
    return this.call.ask('game', request);
  }

  askRoom(request: RoomRequest) {
    return this.call.ask('room', request);
  }
}

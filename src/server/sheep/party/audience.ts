// Tells each page of a round only what it shows: every tick for one that draws the floor, and a status for a phone.
import { hasChanged, statusOf, type PlayerStatus } from '../../../games/sheep/party/status.ts';
import type { RoundEvent, PartyWorld } from '../../../games/sheep/party/world.ts';
import type { Bubble } from '../../../games/sheep/world.ts';
import type { RoundChanges, SheepPartyNews } from '../../../protocol/games/sheep/party/messages.ts';
import { encodeCrafts } from '../../../protocol/games/sheep/party/update.ts';
import type { Guest, MatchContext } from '../../rooms/room-kind.ts';

type Room = Pick<MatchContext<SheepPartyNews>, 'guests' | 'tell'>;

/** How often statuses are looked at, on ticks in which nothing happens. */
const STATUS_TICKS = 6;

export class Audience {
  readonly #room: Room;
  readonly #world: PartyWorld;
  readonly #watchers = new Set<Guest>();
  /** Each with the status that it was last told. */
  readonly #phones = new Map<Guest, PlayerStatus | undefined>();
  /** As the watchers know them. */
  #bubbles: readonly Bubble[];

  constructor(room: Room, world: PartyWorld) {
    this.#room = room;
    this.#world = world;
    this.#bubbles = [...world.bubbles];
  }

  /** A page counts as a phone until it asks to watch. */
  admit(guest: Guest): void {
    const { guests } = this.#room;
    for (const group of [this.#watchers, this.#phones]) {
      for (const each of group.keys()) if (each === guest || !guests.includes(each)) group.delete(each);
    }
    this.#phones.set(guest, undefined);
    this.#tellStatus(guest);
  }

  addWatcher(guest: Guest): void {
    if (this.#watchers.has(guest)) return;
    this.#phones.delete(guest);
    this.#watchers.add(guest);
    this.#room.tell(guest, this.#changes([], []));
    this.#room.tell(guest, encodeCrafts(this.#world));
  }

  /** Call after each tick. */
  show(events: readonly RoundEvent[], isLast = false): void {
    const world = this.#world;
    const hasNews = events.length > 0 || isLast;
    if (this.#watchers.size > 0) {
      const [changes, update] = [hasNews && this.#changes(events, this.#bubbles), encodeCrafts(world)];
      for (const guest of this.#watchers) {
        if (changes) this.#room.tell(guest, changes);
        this.#room.tell(guest, update);
      }
    }
    if (hasNews) this.#bubbles = [...world.bubbles];
    if (hasNews || world.tick % STATUS_TICKS === 0) for (const guest of this.#phones.keys()) this.#tellStatus(guest);
  }

  #changes(events: readonly RoundEvent[], known: readonly Bubble[]): RoundChanges {
    const { scores, sheepLeft, shepherd } = this.#world;
    const bubbles = [...this.#world.bubbles.entries()].filter(([slot, bubble]) => bubble !== known[slot]);
    return { type: 'changes', events, bubbles, scores: [...scores], sheepLeft, shepherd };
  }

  #tellStatus(guest: Guest): void {
    const [seat] = guest.seats;
    if (seat === undefined || seat >= this.#world.crafts.length) return;
    const [before, status] = [this.#phones.get(guest), statusOf(this.#world, seat)];
    this.#phones.set(guest, status);
    if (!before || hasChanged(before, status)) this.#room.tell(guest, { type: 'status', status });
  }
}

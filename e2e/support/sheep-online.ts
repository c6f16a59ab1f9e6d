// What a test of online Sheep needs: a slow line, and a look at the craft that a page is drawing.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { nextFraction, seeded } from '../../src/core/rules/random.ts';
import type { OnlineGame } from '../../src/web/sheep/online/room-games.ts';

/** The address of a proxy for this test's own server. There and back takes 150 ms, give or take 25 ms each way. */
export async function slowProxyTo(url: string) {
  const { hostname, port } = new URL(url);
  const random = seeded(1);
  const sockets = new Set<Socket>();

  function carry(from: Socket, to: Socket) {
    let line = Promise.resolve();
    const later = (action: () => void) => {
      const due = new Promise((arrive) => setTimeout(arrive, 50 + 50 * nextFraction(random)));
      line = line.then(() => due).then(action);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.writable && to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => from.destroy());
  }

  const proxy = createServer((page) => {
    const server = connect(Number(port), hostname);
    carry(page, server);
    carry(server, page);
  });
  await once(proxy.listen(0, hostname), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://${hostname}:${(proxy.address() as AddressInfo).port}/`;
}

/** A canvas tells nothing, so this finds its game in Preact's tree, where `__k` holds a node's children. */
const gameOn = (page: Page) =>
  page.waitForFunction(() => {
    type Tree = { readonly props?: { readonly game?: OnlineGame }; readonly __k?: Tree | (Tree | null)[] };
    const gamesIn = (tree: Tree | null): OnlineGame[] =>
      tree?.props?.game?.session ? [tree.props.game] : [tree?.__k ?? []].flat().flatMap(gamesIn);
    const [game] = [...document.querySelectorAll('body, body > *')].flatMap((root) => gamesIn(root as Tree));
    return (game && game.session.snapshot().view.tick > 0 ? game : undefined)!;
  });

/** Taps a key, and tells how hard the page's first craft turned before it and in the very next tick. */
export async function turnsAround(page: Page, code: string) {
  return (await gameOn(page)).evaluate(async ({ session, players }, key) => {
    const turn = () => session.snapshot().view.crafts[players[0]!]!.turn;
    const press = (type: string) => document.body.dispatchEvent(new KeyboardEvent(type, { code: key, bubbles: true }));
    const before = turn();
    press('keydown');
    const after = await new Promise<number>((tell) => session.subscribe(() => tell(turn())));
    press('keyup');
    return { before, after };
  }, code);
}

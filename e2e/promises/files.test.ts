import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coverdisk, startServer } from '../support/product.ts';
import { answerOf, copyOf, expectAsPromised, fixture, withTypesOf } from './promise.ts';

test('check reads each kind of file as it did', () => {
  const names = readdirSync(fixture('files')).filter((name) => !name.endsWith('.jsonl'));
  const readings = names.map((name) => {
    const { status, json } = coverdisk('check', fixture(`files/${name}`), '--json');
    expect({ name, status }).toEqual({ name, status: 0 });
    return [name, withTypesOf(['warnings'], json()[0])];
  });
  expectAsPromised('check', Object.fromEntries(readings));
});

test("the routes give the data folder's levels and settings as they did", async () => {
  const { url, folder } = await startServer();
  copyOf('files', folder.path);
  const get = (route: string) => answerOf(url + route);
  const levels = await get('api/levels');
  const levelFolder = await get('api/level-folder');
  expectAsPromised('routes', {
    '/': withTypesOf(['body'], await get('')),
    '/healthz': { status: (await get('healthz')).status },
    '/api/levels': {
      ...levels,
      body: Object.fromEntries(levels.body.map((each: { name: string }) => [each.name, each])),
    },
    '/api/levels/pond': await get('api/levels/pond'),
    '/api/levels/absent': { status: (await get('api/levels/absent')).status },
    '/api/level-folder': { ...levelFolder, body: withTypesOf(['folder'], levelFolder.body) },
    // The stamps too: on a new one, the page would put the file's settings over those that the player has saved.
    '/api/defaults': await get('api/defaults'),
  });
});

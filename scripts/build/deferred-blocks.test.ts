import { readdirSync, readFileSync } from 'node:fs';

const APP = 'apps/web/src/app';

test('each @defer block says so when its code is late, and when it fails', () => {
  const lacking = readdirSync(APP, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(html|ts)$/.test(name))
    .filter((name) => {
      const text = readFileSync(`${APP}/${name}`, 'utf8');
      const counts = [/@defer [({]/, /\} @loading/, /\} @error/].map(
        (block) => text.split(block).length,
      );
      return new Set(counts).size > 1;
    });
  expect(lacking).toEqual([]);
});

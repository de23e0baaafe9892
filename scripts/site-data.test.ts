import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROTA } from '@engine/adventure/daily/rota';
import { siteSettingsFor } from '@engine/export/site/content';
import { offeredBanks } from '../apps/cli/content/banks';
import { builtInFiles, findStory, readBuiltInStories } from '../apps/cli/content/stories';
import { piecesReader } from './daily/read-pieces';

const ROOT = path.join(__dirname, '..');
const read = (...parts: string[]) => readFileSync(path.join(ROOT, ...parts), 'utf8');

test('the compiled stories are current, or else `npm run site-data` renews them', async () => {
  const names = readdirSync(path.join(ROOT, 'adventures/compiled')).filter((name) =>
    name.endsWith('.json'),
  );
  const compiled = names.map((name) => [name, JSON.parse(read('adventures/compiled', name))]);
  const ids = [...(await builtInFiles(ROOT)).keys()];
  const stories = await Promise.all(
    ids.map(async (id) => [`${id}.json`, await findStory(id, ROOT)]),
  );
  expect(Object.fromEntries(compiled)).toEqual(Object.fromEntries(stories));
});

test('the daily’s compiled pieces are current, or else `npm run site-data` renews them', () => {
  const files = readdirSync(path.join(ROOT, 'adventures/daily'));
  expect(files.sort()).toEqual([...ROTA.map((id) => `${id}.yaml`), 'README.md'].sort());
  const readPieces = piecesReader(ROOT);
  for (const id of ROTA)
    expect(read(`adventures/compiled/daily/${id}.json`)).toBe(JSON.stringify(readPieces(id)));
});

test('the settings in index.html are current, or else `npm run site-data` renews them', async () => {
  const [, written] = /id="site-settings">([^<]*)/.exec(read('apps/web/src/index.html'))!;
  const content = { lists: offeredBanks(ROOT), stories: await readBuiltInStories(ROOT) };
  expect(JSON.parse(written!)).toEqual(siteSettingsFor(content));
});

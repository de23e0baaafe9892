import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { precompress } from './precompress';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
const file = (name: string) => path.join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

test('compresses text files, but not index.html or a file that would grow', async () => {
  const text = 'word '.repeat(100);
  mkdirSync(file('data'));
  writeFileSync(file('data/english.tsv'), text);
  writeFileSync(file('index.html'), text);
  writeFileSync(file('tiny.json'), '{}');
  await precompress(folder);
  expect(readdirSync(folder).sort()).toEqual(['data', 'index.html', 'tiny.json']);
  expect(String(gunzipSync(readFileSync(file('data/english.tsv.gz'))))).toBe(text);
  expect(String(brotliDecompressSync(readFileSync(file('data/english.tsv.br'))))).toBe(text);
});

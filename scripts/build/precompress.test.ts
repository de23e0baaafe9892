import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { precompress } from './precompress';

const folder = mkdtempSync(path.join(tmpdir(), 'wordhoard-'));
const file = (name: string) => path.join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

test('compresses text files, but not index.html, the words or a file that would grow', async () => {
  const text = 'word '.repeat(100);
  mkdirSync(file('data'));
  writeFileSync(file('data/english.tsv'), text);
  writeFileSync(file('main.js'), text);
  writeFileSync(file('index.html'), text);
  writeFileSync(file('tiny.json'), '{}');
  await precompress(folder);
  expect(readdirSync(folder).sort()).toEqual([
    'data',
    'index.html',
    'main.js',
    'main.js.br',
    'tiny.json',
  ]);
  expect(readdirSync(file('data'))).toEqual(['english.tsv']);
  expect(String(brotliDecompressSync(readFileSync(file('main.js.br'))))).toBe(text);
});

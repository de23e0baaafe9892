import { strToU8, unzipSync, zipSync } from 'fflate';
import { MAX_UNPACKED_BYTES, TOO_LARGE_UNPACKED } from './limits';
import { readListFile } from './read-list-file';
import { DAMAGED, guardWorkbook } from './workbook';

const workbook = (xml: string) => zipSync({ 'xl/workbook.xml': strToU8(xml) });

test('passes on the parts of an ordinary workbook', () => {
  const guarded = guardWorkbook(workbook('<c r="B2"/>'));
  expect(guarded.ok && unzipSync(guarded.value)).toEqual({
    'xl/workbook.xml': strToU8('<c r="B2"/>'),
  });
});

test('counts the bytes that come out, whatever the headers claim', () => {
  const zip = Buffer.from(
    zipSync({ 'xl/workbook.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 }),
  );
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
  expect(guardWorkbook(zip)).toEqual({ ok: false, error: TOO_LARGE_UNPACKED });
});

test('refuses a cell so far out that the rows would fill the memory', () => {
  expect(guardWorkbook(workbook('<c r="XFD1048576"/>'))).toEqual({
    ok: false,
    error: expect.stringContaining('too far apart'),
  });
});

test('refuses a workbook that its library cannot open', async () => {
  const list = await readListFile(workbook('?'), {
    decode: jest.fn(),
    readSheet: () => Promise.reject(new Error('No sheet')),
  });
  expect(list).toEqual({ ok: false, error: DAMAGED });
});

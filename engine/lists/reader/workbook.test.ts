import { strToU8, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { MAX_UNPACKED_BYTES } from './limits';
import { readListFile } from './read-list-file';
import { openWorkbook } from './workbook';

const row = (number: number, text: string, more = '') =>
  `<row r="${number}"${more}><c r="A${number}" t="inlineStr"><is><t>${text}</t></is></c></row>`;

function workbook(sheets: Record<string, string>) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
    ],
    ...names.map((name, at) => [
      `xl/worksheets/${at}.xml`,
      `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}

const read = (sheet?: string) =>
  readListFile(
    workbook({
      Cover: row(1, 'Our words') + row(2, 'Autumn term'),
      'Q&amp;A': row(1, 'otter') + row(2, 'Amelia', ' hidden="1"') + row(3, 'heron'),
      Pets: row(1, 'cat'),
    }),
    readSheet,
    { sheet },
  );

test('reads the first sheet that holds a list, without its hidden rows', async () => {
  expect(await read()).toMatchObject({
    value: {
      words: [{ word: 'otter' }, { word: 'heron' }],
      layout: { sheet: 'Q&A', sheets: ['Cover', 'Q&A', 'Pets'] },
      notes: expect.arrayContaining([{ code: 'hidden-rows', count: 1 }]),
    },
  });
});

test('reads the sheet that is asked for, or names those there are', async () => {
  expect(await read('pets')).toMatchObject({ value: { words: [{ word: 'cat' }] } });
  expect(await read('Birds')).toMatchObject({
    error: { code: 'no-sheet', given: 'Birds', sheets: ['Cover', 'Q&A', 'Pets'] },
  });
});

test('counts the bytes that come out, whatever the headers claim', () => {
  const zip = Buffer.from(
    zipSync({ 'xl/workbook.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 }),
  );
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
  expect(openWorkbook(zip)).toEqual({ ok: false, error: { code: 'too-large-unpacked' } });
});

test('refuses a cell so far out that the rows would fill the memory', () => {
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(openWorkbook(workbook({ far }))).toEqual({ ok: false, error: { code: 'too-spread' } });
});

test('refuses a workbook that its library cannot open', async () => {
  const list = await readListFile(workbook({ one: '?' }), () =>
    Promise.reject(new Error('No sheet')),
  );
  expect(list).toMatchObject({ ok: false, error: { code: 'damaged-workbook' } });
});

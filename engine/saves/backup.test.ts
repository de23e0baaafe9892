import fc from 'fast-check';
import { formatBackup, parseBackup } from './backup';
import { importBackup } from './import';
import { KINDS } from './kinds';
import settingsV2 from '../guessing/fixtures/settings-v2.json';
import backupV1 from './fixtures/backup-v1.json';

const LISTS = [
  { id: 'own/k3x9', name: 'Week 1', rows: [['café', 'Where coffee is served'], ['ice cream']] },
];

function open(json: unknown) {
  const saves = parseBackup(JSON.stringify(json));
  if (!saves.ok) throw new Error(saves.error);
  return saves.value;
}

test('a version 1 export opens whole', () => {
  const exported = JSON.parse(formatBackup(open(backupV1)));
  expect(Object.keys(exported.data)).toEqual(Object.keys(backupV1.data));
  for (const [name, { data }] of Object.entries(backupV1.data)) {
    const moved = name === 'lists' ? LISTS : data;
    const expected = name.endsWith('.settings') ? settingsV2.data : moved;
    const hints = data.hints?.length && { hints: [{ kind: 'letter', letter: 'c', turn: 1 }] };
    expect(exported.data[name]).toMatchObject({ data: hints ? { ...data, ...hints } : expected });
  }
});

test('importing what is already here changes nothing', () => {
  const device = open(backupV1);
  const { changes, ...told } = importBackup(device, device, 0);
  changes.delete(KINDS.imported.name);
  expect(new Map([...device, ...changes])).toEqual(device);
  expect(told).toEqual({ added: [], replaced: [], leftOut: [] });
});

test.each([
  [{ words: [] }, 'foreign'],
  [{ ...backupV1, version: 3 }, 'newer'],
  [{ ...backupV1, data: { 'twogg.free': { version: 9, data: {} } } }, 'newer'],
  [{ ...backupV1, data: { 'twogg.free': { version: 1, data: {} } } }, 'damaged'],
])('file %# is refused as %s', (json, cause) => {
  expect(() => open(json)).toThrow(cause);
});

test('no data makes it throw', () => {
  fc.assert(
    fc.property(
      fc.jsonValue(),
      (data) => 'ok' in parseBackup(JSON.stringify({ ...backupV1, data })),
    ),
  );
});

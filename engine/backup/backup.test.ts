import fc from 'fast-check';
import { roundOf } from '../guessing/testing/rounds';
import { formatBackup, kindOf, parseBackup } from './backup';
import backupV1 from './fixtures/backup-v1.json';

function open(json: unknown) {
  const saves = parseBackup(JSON.stringify(json));
  if (!saves.ok) throw new Error(saves.error);
  return saves.value;
}

test('a version 1 export opens whole', () => {
  const exported = JSON.parse(formatBackup(open(backupV1)));
  expect(Object.keys(exported.data)).toEqual(Object.keys(backupV1.data));
  for (const [name, { data }] of Object.entries(backupV1.data)) {
    // The one thing that has changed its form since.
    const hints = data.hints?.length
      ? { hints: [{ kind: 'letter', letter: 'c', turn: 1 }] }
      : undefined;
    expect(exported.data[name]).toMatchObject({ data: hints ? { ...data, ...hints } : data });
  }
});

test('importing what is already here changes nothing', () => {
  for (const { kind, value } of open(backupV1)) expect(kind.merge(value, value)).toEqual(value);
});

test.each([
  ['an untouched round gives way', roundOf('buzz'), 'imported'],
  ['a round under way stays', roundOf('buzz', { guesses: ['b'] }), 'here'],
  ['the same round takes the later moves', roundOf('jazz', { guesses: ['e'] }), 'imported'],
  ['a win is not undone', roundOf('jazz', { guesses: ['j', 'a', 'z'] }), 'here'],
])('%s', (_, here, kept) => {
  const imported = roundOf('jazz', { guesses: ['e', 'a'] });
  expect(kindOf('twogg.free')!.merge(here, imported)).toBe(kept === 'here' ? here : imported);
});

test.each([
  [{ words: [] }, 'not a Wordhoard export'],
  [{ ...backupV1, version: 2 }, 'newer'],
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

import fc from 'fast-check';
import { readRegister } from './read-register';
import { makeClass, pupilsOf } from './register';
import { NOW, valueOf } from './testing/classes';

function register(text: string) {
  const read = readRegister(text);
  const made = read.ok ? makeClass({ id: 'a', name: 'A' }, read.value, NOW) : read;
  if (!made.ok) return made.error;
  return pupilsOf(made.value).map(({ name, group }) => (group ? `${name}/${group}` : name));
}

test.each([
  'Ana\nBen\nZoë',
  '\ufeffAna \r\n\r\n Ben\u00a0\r\nZoe\u0308\r\n',
  'Ana\rBen\rZoë',
  'Ana, Ben, Zoë',
  'Ana; Ben; Zoë;',
  'Ana\tBen\tZoë',
  'Ana,\nBen,\nZoë',
  '1. Ana\n2) Ben\n3.\tZoë',
  '• Ana\n- Ben\n* Zoë',
  '1\tAna\n2\tBen\n3\tZoë',
  '"Ana"\n"Ben"\n"Zoë"',
  'Name\nAna\nBen\nZoë',
  'Pupils:\nAna\nBen\nZoë',
  'Surname\tFirst name\nA\tAna\nB\tBen\nC\tZoë',
  'Nom;Prénom\nA;Ana\nB;Ben\nC;Zoë',
])('%j is three pupils', (text) => expect(register(text)).toEqual(['Ana', 'Ben', 'Zoë']));

test.each([
  'Red:\nAna\nBen\n\nBlue:\nZoë',
  'Red\nAna\nBen\n\nBlue\nZoë',
  '\nRed \nAna\nBen\nBlue\nZoë',
  'Red: Ana, Ben\nBlue: Zoë',
  'Red:Ana,Ben\nBlue:Zoë',
  'Red\u00a0:\n- Ana\n- Ben\nBlue :\n- Zoë',
  'Red\nAna\nBen\n\nBlue\nZoë'.replace(/Red|Blue/g, '$&：'),
  'Ana\tRed\nZoë\tBlue\nBen\tred',
  'Ana, Red\nBen, Red\nZoë, Blue',
  'Ana - Red\nBen - Red\nZoë – Blue',
  'Ana (Red)\nBen (Red)\nZoë (Blue)',
  'Ana: Red\nBen: Red\nZoë: Blue',
  'Red\tAna\nRed\tBen\nBlue\tZoë',
  'Group,Name,Age\nRed,Ana,7\nRed,Ben,8\nBlue,Zoë,7',
])('%j is two groups', (text) =>
  expect(register(text)).toEqual(['Ana/Red', 'Ben/Red', 'Zoë/Blue']),
);

test('a name keeps its initial, its hyphen and its brackets', () => {
  const names = ['Anne-Marie', 'Red', 'Sam (B)', 'Sam K.', 'محمد'];
  expect(register(names.join('\n'))).toEqual(names);
});

const numbered = (count: number, line: (place: number) => string) =>
  Array.from({ length: count }, (_, place) => line(place)).join('\n');

test.each([
  [' \n', { code: 'nobody' }],
  ['Sam\nAna\nsam ', { code: 'same-name', name: 'sam' }],
  ['Owls\nAna\nBen\n\nFoxes\nCem\nZoë\n', { code: 'unclear-headings' }],
  ['Smith, Ana\nJones, Ben', { code: 'unclear-columns' }],
  ['Ana\tSmith\t7\nBen\tJones\t8', { code: 'unclear-columns' }],
  ['Ana Ben Cem Dev Eli Fay Gus Hana Ivo Jo Kim', { code: 'long-name' }],
  [numbered(201, (place) => `P${place}`), { code: 'too-many-pupils' }],
  ['a\n'.repeat(1_000_000), { code: 'too-many-pupils' }],
  [numbered(9, (place) => `G${place}:\nP${place}`), { code: 'too-many-groups' }],
])('register %# is refused with its cause', (text, fault) =>
  expect(register(text)).toMatchObject(fault),
);

test('any text gives pupils or a cause', () => {
  const pieces = fc.constantFrom(
    'Ana',
    'Ben',
    ':',
    ',',
    '\t',
    '\n',
    '"',
    ' - ',
    '(',
    ')',
    '1.',
    ' ',
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const read = readRegister(parts.join(''));
      return !read.ok || valueOf(read).every(({ name }) => name && !/[\n\t]/.test(name));
    }),
  );
});

import { readYaml } from './read-yaml';

test.each([
  ['description: Shed #3 is dusty.', 1, 'A # cuts this text short. Put quotes'],
  ['warnings:\n  - Dog #2 barks.', 2, 'A # cuts'],
  ['rooms:\n  a:\n    scenery:\n      shed: Shed #3.', 4, 'A # cuts'],
  ['a: {text: Shed #3 is dusty.}\nb: c', 1, 'A # cuts'],
  ['warnings: [It barks, loudly.]', 1, 'Inside [ ], a comma'],
  ['description: [Dark, and cold.]', 1, 'Inside [ ], a comma'],
  ['a: {verbs: unlock, open}', 1, '"open" has no value. Inside { }'],
  ['a: {text: Click, and it opens., sets: b}', 1, 'Put quotes around a text that holds one, or ['],
  ['scenery: {mat, doormat: Cheap.}', 1, '"mat" has no value'],
  ['a:\n name: A\n  description: B', 2, 'indented less than line 3'],
  ['a:\n  name: A\n description: B', 3, 'indented unlike its neighbours'],
  ['uses:\n  - on: a\n   text: b', 3, 'indented unlike its neighbours'],
  ['uses:\n  - on: a\n - on: b', 3, 'indented unlike its neighbours'],
  ['description: Note: windy.', 1, 'a second colon'],
  ['description: "Keep out" says a sign.', 1, 'Put single quotes around all of it'],
  ["description: 'It's shut.'", 1, 'Put double quotes around all of it'],
])('%j is a fault on line %i', (yaml, line, message) => {
  expect(readYaml(yaml)).toEqual({
    ok: false,
    error: [{ line, message: expect.stringContaining(message) }],
  });
});

test.each([
  'description: "Shed #3 is dusty."',
  'description: Dusty. # A comment',
  'description: Dusty.\n#comment',
  'description: >-\n  Shed #3 is dusty.',
  'description: In C# minor.',
  'start: shed #first',
  'warnings: ["It barks, loudly.", it bites]',
  'warnings: [It barks., it bites.]',
  'warnings: [It barks, It bites]',
  'a: {verbs: [unlock, open], aliases: [mat, rug]}',
])('%j is read as written', (yaml) => {
  expect(readYaml(yaml).ok).toBe(true);
});

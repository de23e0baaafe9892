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
  ['intro: One.\nTwo more.\nstart: a', 2, 'several paragraphs, write |'],
  ['intro: One.\n\nTwo more.', 3, 'several paragraphs, write |'],
  ['a:\n  name:Shed\n  description: A', 2, 'Put a space after the colon of "name:"'],
  ['a:\n  name: A\n  desc\nb: c', 3, '"desc" is not a whole field'],
  ['intro: *Bang* it goes.', 1, 'begins with *. Put quotes'],
  ['a: { text: *Bang* it goes. }', 1, 'begins with *. Put quotes'],
  ['intro: [Later] you wake.', 1, 'begins with [. Put quotes'],
  ['intro: - Hello.', 1, 'begins with -. Put quotes'],
  ['a:\n  exits: { north: b\n\n  name: c', 2, 'A { on this line is never closed. Add a }'],
  ['a: { b: { c: d }\ne: f', 1, 'A { on this line'],
  ['verbs: [a, b\nc: d', 1, 'A [ on this line'],
  ['a: "Hello\nb: c\nd: e', 1, 'A " on this line'],
  ['a: { b: c }}', 1, 'a } that closes nothing'],
  ['a: { b: c d: e }', 1, 'a comma is missing'],
  ['a:\n\tb: c', 2, 'Use spaces'],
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
  expect(readYaml(yaml)).toMatchObject({ ok: true, value: { warnings: [] } });
});

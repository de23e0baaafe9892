import fc from 'fast-check';
import {
  attic,
  ATTIC_YAML,
  lastReply,
  play,
  shore,
  SHORE_YAML,
  storyFrom,
} from '../testing/stories';
import { SHORE_WIN } from '../testing/walkthroughs';
import { MAX_STORY_BYTES } from './faults';
import { loadStory } from './load-story';

function faultsOf(yaml: string) {
  const loaded = loadStory(yaml, 'attic');
  return loaded.ok ? [] : loaded.error;
}

test('a story plays the same after a trip through JSON', () => {
  const served = JSON.parse(JSON.stringify(shore));
  expect(play(served, SHORE_WIN)).toEqual(play(shore, SHORE_WIN));
});

test('a number is read as text', () => {
  expect(attic).toMatchObject({ id: 'attic', title: '1984', next: 'shore' });
});

test.each([
  ['a byte order mark', `\uFEFF${SHORE_YAML}`],
  ['Windows line ends', SHORE_YAML.replaceAll('\n', '\r\n')],
  ['old Mac line ends', SHORE_YAML.replaceAll('\n', '\r')],
])('%s changes nothing', (_, yaml) => {
  expect(loadStory(yaml, 'shore')).toEqual({ ok: true, value: shore });
});

test.each([
  ['version: 1', 'version: 4', 1, '"version" must be 1'],
  ['start: attic', 'start: atic', 5, 'There is no room "atic". Did you mean "attic"?'],
  ['to: roof', 'to: rooof', 13, 'There is no room "rooof". Did you mean "roof"?'],
  ['if: open', 'if: opne', 13, 'Nothing sets the flag "opne". Did you mean "open"?'],
  [', refusal: The hatch is shut.', '', 13, 'needs a "refusal"'],
  ['{south: attic}', '{suoth: attic}', 17, '"suoth" means nothing here. Did you mean "south"?'],
  ['{south: attic}', '{east: attic}', 17, 'This breaks the grid'],
  ['{south: attic}', '{south: [attic]}', 17, '"south" must be text or a set of'],
  ['    description: Windy.\n', '', 14, '"description" is missing.'],
  ['description: Windy.', 'description:', 16, '"description" is empty.'],
  ['description: Windy.', 'description: Note: windy.', 16, 'Put quotes around'],
  ['description: Windy.', 'description: "\\e[2J"', 16, 'control character'],
  ['  roof:', '  attic:', 14, '"attic" is given twice.'],
  ['  roof:', '  __proto__:', 14, 'can’t be a name'],
  ['  roof:', '  the roof:', 14, 'must be one word'],
  ['on: hatch', 'on: hacth', 26, 'There is no thing "hacth". Did you mean "hatch"?'],
  ['  light:', '  all:', 32, 'can’t be called "all"'],
  ['  light:', '  it:', 32, 'can’t be called "it"'],
  ['  light:', '  north:', 32, 'can’t be called "north"'],
  ['  light: {', '  light: {aliases: the north, ', 32, 'can’t be called "the north"'],
  ['  light: {', '  light: {name: IT, ', 32, 'can’t be called "IT"'],
  ['    exits: {south: attic}', '    scenery: {all: Sky.}', 17, 'can’t be called "all"'],
  ['reveals: ghost', 'reveals: light', 39, 'is in play from the start'],
  ['reveals: ghost', 'gives: ghost', 39, 'can’t be carried'],
  ['kind: fixed', 'kind: fixd', 40, 'Did you mean "fixed"?'],
  ['ends: flown', 'ends: flew', 51, 'There is no ending "flew"'],
  ['{south: attic}', '{down: attic}', 17, 'give the room beyond another "floor"'],
  ['outcome: won', 'outcome: lost', 52, 'needs an ending with "outcome: won"'],
])('“%s” changed to “%s” is a fault on line %i', (from, to, line, message) => {
  expect(faultsOf(ATTIC_YAML.replace(from, to))).toEqual([
    { line, message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['nothing', '', 'The story is empty.'],
  ['a list', '- a', 'The story must be a set of'],
  ['over 1 MB', `# ${'é'.repeat(MAX_STORY_BYTES / 2)}`, '1 MB at most'],
  ['aliases', 'a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]', 'YAML aliases'],
  ['junk keys', Array.from({ length: 80_000 }, (_, at) => `k${at}: 1\n`).join(''), 'marks at most'],
  ['an endless list', `a: [${'1,'.repeat(400_000)}]`, 'marks at most'],
  ['blank lines', '\n'.repeat(1_000_000), 'marks at most'],
  ['bad escapes', `a: "${'\\q'.repeat(400_000)}"`, 'marks at most'],
  ['deep nesting', `a: ${'['.repeat(100_000)}`, 'nested too deeply'],
  ['a no-break space', ATTIC_YAML.replace('start: ', 'start:\u00A0'), 'special space'],
  ['Markdown', `\`\`\`yaml\n${ATTIC_YAML}`, 'backticks'],
  ['UTF-16', [...ATTIC_YAML].join('\0'), 'not UTF-8'],
])('a file of %s is refused', (_, yaml, message) => {
  expect(faultsOf(yaml)[0]?.message).toContain(message);
});

test('things that share a name load, and the player is asked which', () => {
  const asked = play(attic, 'take coin');
  expect(lastReply(asked)).toContain('Which');
  expect(asked.state.turns).toBe(0);
  expect(play(attic, '2', asked).state.carried).toEqual(['blue-coin']);
});

test('a name may hold a word that it could not be alone', () => {
  const story = storyFrom(ATTIC_YAML.replace('  light: {', '  light: {name: north star, '));
  expect(play(story, 'take north star').state.carried).toEqual(['light']);
});

test('each stray key is a fault on its own line', () => {
  expect(faultsOf(`titel: a\nstrat: b\n${ATTIC_YAML}`)).toEqual([
    { line: 1, message: '"titel" means nothing here. Did you mean "title"?' },
    { line: 2, message: '"strat" means nothing here. Did you mean "start"?' },
  ]);
});

test('a damaged file loads or is refused with a line, and never throws', () => {
  const place = fc.nat(ATTIC_YAML.length);
  fc.assert(
    fc.property(place, fc.nat(30), fc.string({ maxLength: 4 }), (at, length, patch) => {
      const yaml = ATTIC_YAML.slice(0, at) + patch + ATTIC_YAML.slice(at + length);
      const loaded = loadStory(yaml, 'attic');
      if (loaded.ok) expect(play(loaded.value, 'take all; map; n; e').transcript).toHaveLength(5);
      else expect(loaded.error[0]!.line).toBeGreaterThan(0);
    }),
    { numRuns: 300 },
  );
});

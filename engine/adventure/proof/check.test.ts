import { ATTIC_YAML, storyFrom } from '../testing/stories';
import { checkStory } from './check';
import { vaultStory } from './testing/planted';

test('a fair story gets its shortest win and no findings', () => {
  expect(checkStory(vaultStory())).toMatchObject({
    verdict: 'fair',
    deadEnds: 0,
    solution: ['t key', 'e', 'u key', 'n', 'u bell'],
    findings: [],
  });
});

test('a key that can be spent for nothing is a dead end', () => {
  const story = vaultStory({ keyUse: '{in: hall, spends: key, text: It snaps.}' });
  expect(checkStory(story)).toMatchObject({
    verdict: 'unfair',
    findings: ['Dead end: using the key in Hall spends the key. The shortest way into it: u key.'],
  });
});

test('a key behind its own door makes the story unwinnable', () => {
  expect(checkStory(vaultStory({ keyIn: 'vault' }))).toMatchObject({
    verdict: 'unfair',
    solution: [],
    findings: [
      'The story can’t be won.',
      'The room "vault" can’t be reached.',
      'The thing "key" can’t be reached.',
      'The thing "bell" can’t be reached.',
      'The ending "rung" can’t be reached.',
    ],
  });
});

test('a thing left behind a one-way passage is a dead end', () => {
  expect(checkStory(vaultStory({ yardExits: '' }))).toMatchObject({
    verdict: 'unfair',
    findings: [
      'Dead end: going east from Hall leaves the key behind. The shortest way into it: e.',
    ],
  });
});

test('a turn wasted beside a threat that allows no retreat is a dead end', () => {
  const threat = '{blocks: west, appears: A dog., warnings: [Grr.], onPassing: bitten}';
  const more = `dog: {in: yard, description: Cross., threat: ${threat}}`;
  const { verdict, findings } = checkStory(vaultStory({ keyIn: 'yard', more }));
  expect(verdict).toBe('unfair');
  expect(findings).toEqual([expect.stringMatching(/beat a threat or flee it.* it: e, t key\.$/)]);
});

test('at the limit, a story is not proven, and its author is told what to do', () => {
  expect(checkStory(vaultStory(), undefined, { memory: 1_000 })).toMatchObject({
    verdict: 'not proven',
    deadEnds: 0,
    findings: [expect.stringMatching(/stopped at its limit.* split the story into acts/)],
  });
});

test('an unwinnable story names a room with no way back, and the way in', () => {
  expect(checkStory(vaultStory({ keyIn: 'vault', yardExits: '' })).findings.slice(0, 2)).toEqual([
    'The story can’t be won.',
    'The room "yard" has no way back. The way in is east from "hall".',
  ]);
});

test('an unwinnable story names a room with no way out', () => {
  const yaml = ATTIC_YAML.replace('    exits: {south: attic}\n', '').replace(
    '{in: roof,',
    '{in: attic,',
  );
  expect(checkStory(storyFrom(yaml)).findings).toContain(
    'The room "roof" has no way out. The way in is north from "attic".',
  );
});

test('a thing that never comes into play is told why', () => {
  expect(checkStory(vaultStory({ more: 'gem: {description: Red.}' })).findings).toContain(
    'The thing "gem" can’t be reached: it has no "in", and no use gives or reveals it.',
  );
});

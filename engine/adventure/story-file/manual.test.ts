import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse, stringify } from 'yaml';
import { BAKERY } from '../editor/bakery';
import { withLockWords } from '../play/lock-words';
import { startSession } from '../play/session';
import { checkStory } from '../proof/check';
import { lastReply, play, SHORE_YAML, storyFrom } from '../testing/stories';
import { storyJsonSchema } from './schema';
import { warningsOf } from './warnings';

const read = (path: string) => readFileSync(join(__dirname, '../../..', path), 'utf8');
const MANUAL = read('docs/stories.md');
const SCHEMA = JSON.parse(read('adventures/story.schema.json'));

type Tree = Record<string, unknown>;
const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

function merged(base: unknown, change: unknown): unknown {
  if (!isTree(base) || !isTree(change)) return change;
  const changed = Object.entries(change).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

function fieldsIn(schema: unknown): [string, unknown][] {
  if (!isTree(schema)) return [];
  return [
    ...Object.entries(schema['properties'] ?? {}),
    ...Object.values(schema).flatMap(fieldsIn),
  ];
}

const snippetsIn = (text: string) =>
  [...text.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => parse(yaml!));
const [TUTORIAL = '', RECIPES = ''] = MANUAL.split('\n## Recipes\n');
const steps = snippetsIn(TUTORIAL).map((_, at, all) => all.slice(0, at + 1).reduce(merged));
const recipes = RECIPES.split('\n### ').flatMap((section) =>
  snippetsIn(section).map(
    (snippet) => [section.split('\n')[0]!, merged(steps.at(-1), snippet)] as const,
  ),
);

test('the schema file is current, or else `npm run site-data` renews it', () => {
  expect(SCHEMA).toEqual(storyJsonSchema());
});

test('every field is described in the schema and listed in the manual', () => {
  const fields = fieldsIn(SCHEMA);
  expect(fields.map(([name]) => name)).toContain('opens');
  for (const [name, field] of fields) {
    expect([name, field]).toMatchObject([name, { description: expect.any(String) }]);
    expect(MANUAL).toContain(`\`${name}\``);
  }
});

test('the schema accepts stories, and refuses a stray field', () => {
  const validate = new Ajv().compile(SCHEMA);
  for (const story of [parse(SHORE_YAML), ...steps, ...recipes.map(([, file]) => file)])
    expect(validate(story)).toBe(true);
  expect(validate({ ...parse(SHORE_YAML), titel: 'a' })).toBe(false);
});

test('the editor’s starter is the manual’s story', () => {
  expect(parse(BAKERY)).toEqual(steps.at(-1));
});

test('the manual’s story loads at each step, and can be won at the last', () => {
  const story = steps.map((step) => storyFrom(stringify(step))).at(-1)!;
  const words = [{ word: 'apple', definition: 'a fruit' }];
  const start = withLockWords(story, startSession(story, 'seed'), words);
  const inShop = play(story, 'take all; unlock the door; n', start);
  const win = 'feed the goose; take dough; say apple; e; put the dough in the oven';
  expect(play(story, win, inShop).state.ending).toBe('baked');
  const cellar = 's; ask Nan about the cellar; n; w; open the crock; take raisins';
  expect(play(story, cellar, inShop).state.carried).toContain('raisins');
  expect(play(story, 'e', inShop).state.ending).toBe('pecked');
});

describe('the recipes', () => {
  const inShop = 'take key; unlock door; n';
  const PLAYED: Record<string, [lines: string, reply: string]> = {
    'Things to start with, wear and put on something': [
      `${inShop}; hang apron on peg; x peg`,
      'On the peg you find an apron.',
    ],
    'A switch': ['take torch; turn the torch on; turn it off', 'It goes out.'],
    Events: ['n', 'You rattle the locked door.'],
    'A character who moves': ['wait; wait', 'Nan leaves to the north.'],
    'A guard': [`${inShop}; take dough; s`, 'He confiscates the dough'],
    'A counter and a clock': [
      'take key; unlock door; pull bell; n; wait; w',
      'A hatch bangs shut.',
    ],
    'A loss that you mean': ['wait 20 times; wait 20 times', 'GAME OVER'],
    Floors: [`${inShop}; up`, 'Your bed.'],
    'A code': ['take key; unlock door; 1984; n', 'Empty shelves.'],
  };

  test('are all tried here', () =>
    expect(recipes.map(([name]) => name)).toEqual(Object.keys(PLAYED)));

  test.each(recipes)('%s is fair in the bakery, and does what it says', (name, file) => {
    const story = storyFrom(stringify(file));
    const [lines, reply] = PLAYED[name]!;
    expect(lastReply(play(story, lines))).toContain(reply);
    expect(checkStory(story)).toMatchObject({ verdict: 'fair', findings: [] });
    expect(warningsOf(story)).toEqual([]);
  });
});

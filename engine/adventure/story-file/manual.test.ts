import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse, stringify } from 'yaml';
import { BAKERY } from '../editor/bakery';
import { withLockWords } from '../play/lock-words';
import { startSession } from '../play/session';
import { play, SHORE_YAML, storyFrom } from '../testing/stories';
import { storyJsonSchema } from './schema';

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

const snippets = [...MANUAL.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => parse(yaml!));
const steps = snippets.map((_, at) => snippets.slice(0, at + 1).reduce(merged));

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
  for (const story of [parse(SHORE_YAML), ...steps]) expect(validate(story)).toBe(true);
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

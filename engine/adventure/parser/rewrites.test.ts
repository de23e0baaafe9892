import { isDeepStrictEqual } from 'node:util';
import { hoard } from '../testing/hoard';
import { shore } from '../testing/stories';
import { playAsHost } from '../testing/transcripts';
import { HOARD_WIN, SHORE_WIN } from '../testing/walkthroughs';
import type { Story } from '../world/story';
import { type Clause, clausesOf } from './clauses';
import type { Intent } from './intent';
import { parseClause } from './parse';
import { KEY_WORDS } from './requests';
import { REWRITES, type Rewrites } from './rewrites';
import { type Scene, sceneOf } from './scene';

const NEVER = /(?!)/;

function scenesAlong(story: Story, walkthrough: readonly string[]): Scene[] {
  let session = playAsHost(story, []);
  return walkthrough.map((line) => {
    const { state, history, memory } = session;
    session = playAsHost(story, [line], session);
    return sceneOf(story, state, history, memory);
  });
}

const SCENES = new Map([
  [shore, scenesAlong(shore, SHORE_WIN)],
  [hoard, scenesAlong(hoard, HOARD_WIN)],
]);

function read(story: Story, line: string): Clause[] {
  const clauses = clausesOf(story, line);
  return clauses.ok ? clauses.value : [];
}

function textOf(clauses: readonly Clause[]): string {
  return clauses.map(({ words }) => words.join(' ')).join(' then ');
}

/** Whether the parser understands the first reading here, and takes the second another way. */
function matters(reading: readonly Clause[], other: readonly Clause[], scene: Scene): boolean {
  const intentOf = (clause: Clause): Intent => parseClause(scene, clause).intent;
  const intents = reading.map(intentOf);
  const isUnderstood = intents.every(({ kind }) => kind !== 'puzzled');
  return isUnderstood && !isDeepStrictEqual(intents, other.map(intentOf));
}

describe.each([
  ['rewrites', REWRITES],
  ['key words', KEY_WORDS],
])('%s', (_, rows) => {
  const examples = Object.keys(rows) as (keyof Rewrites)[];

  test.each(examples)('%s, and only with its row', (example) => {
    const [typed = '', readAs] = example.split(' = ');
    const readingsThatNeedRow = [...SCENES].flatMap(([story, scenes]) => {
      const reading = read(story, typed);
      const removal = jest.replaceProperty(rows, example, [NEVER, '']);
      const without = read(story, typed);
      removal.restore();
      return scenes.some((scene) => matters(reading, without, scene)) ? textOf(reading) : [];
    });
    expect(readingsThatNeedRow).toContain(readAs);
  });
});

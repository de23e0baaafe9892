import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadStory } from '../story-file/load-story';
import { type Session, startSession, submit } from '../play/session';
import type { Story } from '../world/story';

export function storyFrom(yaml: string, id = 'test'): Story {
  const loaded = loadStory(yaml, id);
  if (!loaded.ok) throw new Error(JSON.stringify(loaded.error));
  return loaded.value;
}

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');

export const SHORE_YAML = read('../../../adventures/shore.yaml');
export const shore = storyFrom(SHORE_YAML, 'shore');

/** A small story with what `shore` lacks: shared and awkward names, a one-way passage and more. */
export const ATTIC_YAML = read('../fixtures/attic.yaml');
export const attic = storyFrom(ATTIC_YAML, 'attic');

/** Nineteen locks that open in any order, all of which a win needs. */
export const MANY_PUZZLES_YAML = read('../fixtures/many-puzzles.yaml');
/** A use forbids each lock's flag, so a search must try every order of them. */
export const TANGLED_PUZZLES_YAML = MANY_PUZZLES_YAML.replace(
  '      - { ends: win,',
  (win) =>
    Array.from(
      { length: 19 },
      (_, at) => `      - { unless: f${at}, ends: win, text: Soon. }\n`,
    ).join('') + win,
);
/** Only a visit to every position would show that it can't be won. */
export const UNWINNABLE_PUZZLES_YAML = TANGLED_PUZZLES_YAML.replace(
  '{ ends: win,',
  '{ unless: f0, ends: win,',
);

/** Submits each line in turn. In a text, lines are separated by `;`. */
export function play(
  story: Story,
  lines: string | readonly string[],
  from = startSession(story, 'seed'),
): Session {
  const list = typeof lines === 'string' ? lines.split(';').filter((line) => line !== '-') : lines;
  return list.reduce((session, line) => submit(story, session, line), from);
}

export function lastReply({ transcript }: Session): string {
  return transcript
    .at(-1)!
    .paragraphs.map(({ text }) => text)
    .join('\n');
}

// Whole games, as a model played them in the page with no hints. They change with the pieces.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSession, submit, transcriptText } from '../play/session';
import { compile } from '../story-file/compile';
import { statusOf } from '../world/state';
import { storyOn } from './testing/days';

test.each([
  ['a Saturday', '2027-05-08'],
  ['a Monday', '2027-05-10'],
])('%s plays word for word as it did, and is won', (_, date) => {
  const transcript = readFileSync(join(__dirname, 'fixtures/transcripts', `${date}.txt`), 'utf8');
  const story = compile(storyOn(date), 'daily');
  const session = [...transcript.matchAll(/^> (.*)$/gm)].reduce(
    (before, [, line]) => submit(story, before, line!),
    startSession(story, date),
  );
  expect(transcriptText(story.title, session.transcript)).toBe(transcript);
  expect(statusOf(story, session.state)).toBe('won');
});

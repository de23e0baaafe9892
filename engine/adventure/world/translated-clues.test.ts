import { gradeByEstimate } from '../../words/difficulty';
import { escapeRoom } from '../editor/escape-room';
import { readTrial, replay } from '../editor/trial';
import { describeRiddle, shutLockHere } from './locks';

test.each([
  ['je joue au tennis', 'I play tennis', 'I play tennis'],
  ['chaton', 'Le petit du chat', 'Le petit du ___'],
])('the door for %s shows “%s” as “%s”', (word, definition, shown) => {
  const { story } = readTrial(
    escapeRoom('Week', gradeByEstimate([{ word, definition }]), 'fr'),
  ).value;
  expect(describeRiddle(shutLockHere(story, replay(story, []).state))).toContain(`“${shown}”`);
});

import { submit } from '../play/session';
import { hoard } from '../testing/hoard';
import { lastReply, play, shore } from '../testing/stories';

const VERBS =
  `push, pull, touch, pet, sit on, give, wear, close, open, eat, drink, smell, listen to,
  kiss, hit, kick, break, cut, burn, throw, turn, shake, climb, jump on, talk to, teach, thank, ride,
  clean, wake, buy, count, fill, tie, fix, dig, wave at, knock on, hide behind, write on`.split(
    /,\s+/,
  );
const BROKEN =
  /know the word|gets you nowhere|[{}]|undefined|\b(the|a) (the|a)\b|(^|\n)[a-z]| [.,]/;

describe.each([shore, hoard])('$title', (story) => {
  const start = play(story, '-');
  test('answers 40 common verbs on every thing', () => {
    expect(VERBS).toHaveLength(40);
    const faults = story.things.flatMap(({ id, name, in: [room = story.start], kind }) => {
      const moved = kind === 'scenery' && id.includes('/') ? {} : { [id]: room };
      const carried = story.things.filter((one) => one.light && one.id !== id).map((one) => one.id);
      const session = { ...start, state: { ...start.state, room, moved, carried } };
      return VERBS.map((verb) => `${verb} ${name}`)
        .map((line) => [line, lastReply(submit(story, session, line))] as const)
        .filter(([, reply]) => BROKEN.test(reply));
    });
    expect(faults).toEqual([]);
  });
});

test.each([
  ['w', 'push the fishwives', 'The fishwives do not care to be pushed around.'],
  ['-', 'push mayor', 'The mayor does not care to be pushed around.'],
  ['w; w', 'pet the horse', 'The horse is not in the mood to be petted.'],
  ['w', 'close the stalls', 'You leave the stalls as you found them.'],
  ['w', 'wear herring', 'The red herring would not suit you.'],
  ['-', 'teach the mayor to read', 'The mayor is not ready for a lesson.'],
])('after “%s”, “%s” gets a reply that agrees', (setup, line, reply) => {
  expect(lastReply(play(hoard, `${setup}; ${line}`))).toBe(reply);
});

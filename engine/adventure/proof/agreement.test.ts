import fc from 'fast-check';
import { misguided, reportsOf, type Searched, searchedStory } from './testing/agreement';

const MAX_STATES = 2_500;

// Each property draws the same seeds, and the full search is the slow part.
const searched = new Map<number, Searched | undefined>();

function forSmallStories(holds: (story: Searched) => void) {
  const property = fc.property(fc.noBias(fc.nat()), (seed) => {
    if (!searched.has(seed)) searched.set(seed, searchedStory(seed, MAX_STATES));
    const story = searched.get(seed);
    fc.pre(story !== undefined);
    holds(story);
  });
  fc.assert(property, { numRuns: 300, endOnFailure: true });
}

test('the generated stories use every feature of the format', () => {
  let all = '';
  forSmallStories(({ story }) => void (all += JSON.stringify(story)));
  const old = 'dark light container topic carrying without count clue score threat';
  const recent =
    'clears adds resets moves sends meant atLeast atMost darkWhen wearable surface way';
  for (const field of `${old} ${recent}`.split(' '))
    expect([field, all.split(`"${field}":`).length > 4]).toEqual([field, true]);
  for (const moment of ['"instead"', '"refused"', '["enter"]', '["turn"]'])
    expect([moment, all.split(moment).length > 4]).toEqual([moment, true]);
});

test('the reduced search and the full one give the same report', () => {
  const met = new Set();
  forSmallStories((story) => {
    const { full, reduced } = reportsOf(story);
    expect(reduced).toEqual(full);
    met.add(full.win > 0 ? full.verdict : 'unwinnable');
  });
  expect(met).toEqual(new Set(['fair', 'unfair', 'unwinnable']));
});

test.each([60279, 63864, 64362, 65768, 76676, 88952])(
  'they agree on story %i, which has a rare mix of features',
  (seed) => {
    const story = searchedStory(seed, Infinity)!;
    const { full, reduced } = reportsOf(story);
    expect(reduced).toEqual(full);
    expect(misguided(story, 6)).toEqual([]);
  },
);

test('the watch and the guide know which states can be won, and the guide wins from those', () => {
  forSmallStories((story) => expect(misguided(story, 8)).toEqual([]));
});

import fc from 'fast-check';
import { sample, seededRandom } from '../../random';
import { createGuide } from '../hints/guide';
import { isAtHand, type State, statusOf } from '../world/state';
import type { Story } from '../world/story';
import { checkStory } from './check';
import { createGraph } from './graph';
import { modelOf, positionOf } from './positions';
import { rulesOf } from './rules';
import { finish } from './search';
import { after } from './states';
import { fullSearch, type Visit } from './testing/full-search';
import { richStory, smallStory } from './testing/small-stories';

// Each property draws the same seeds, and the full search is the slow part.
const searched = new Map<string, Visit[]>();

function forSmallStories(holds: (story: Story, visits: Visit[]) => void) {
  const property = fc.property(fc.noBias(fc.nat()).map(String), (seed) => {
    const story = Number(seed) % 2 ? richStory(seed) : smallStory(seed);
    if (!searched.has(seed)) searched.set(seed, fullSearch(story));
    holds(story, searched.get(seed)!);
  });
  fc.assert(property, { numRuns: 140, endOnFailure: true });
}

test('the generated stories use every feature of the format', () => {
  let all = '';
  forSmallStories((story) => void (all += JSON.stringify(story)));
  for (const field of 'dark light container topic carrying without count clue score'.split(' '))
    expect(all.split(`"${field}":`).length).toBeGreaterThan(3);
});

test('the reduced search and the full one give the same report', () => {
  const met = new Set();
  forSmallStories((story, visits) => {
    const playing = visits.filter(({ state }) => state.ending === null);
    const win = visits.find(({ state }) => statusOf(story, state) === 'won');
    const deadEnd = playing.find(({ canWin }) => !canWin);
    const { verdict, solution, findings } = checkStory(story);

    expect(verdict).toBe(deadEnd ? 'unfair' : 'fair');
    expect(solution).toHaveLength(win?.state.turns ?? 0);
    const ways = findings.flatMap((finding) => /way into it: (.*)/.exec(finding)?.[1] ?? []);
    const nearest = Math.min(...ways.map((way) => way.split(', ').length));
    expect(nearest).toBe(win && deadEnd ? deadEnd.state.turns : Infinity);
    expect(findings.flatMap((finding) => /"(\w+)" can’t be/.exec(finding)?.[1] ?? [])).toEqual(
      [
        ...story.rooms.filter(({ id }) => !playing.some(({ state }) => state.room === id)),
        ...story.things.filter((thing) => !playing.some(({ state }) => isAtHand(thing, state))),
        ...story.endings.filter(({ id }) => !visits.some(({ state }) => state.ending === id)),
      ].map(({ id }) => id),
    );
    met.add(win ? verdict : 'unwinnable');
  });
  expect(met).toEqual(new Set(['fair', 'unfair', 'unwinnable']));
});

test('every state has a position in the proof, which can be won exactly when it can', () => {
  forSmallStories((story, visits) => {
    const model = modelOf(rulesOf(story), 'proof');
    const graph = createGraph(model, Infinity);
    graph.explore(visits[0]!.state);
    // The proof leaves no useless thing behind, so the place of such a thing is not compared.
    const keyOf = (state: State) => positionOf({ ...model, triesHarm: false }, state);
    const verdicts = new Map(
      [...graph.positions.values()].map(({ state, distance }) => [
        keyOf(state),
        distance < Infinity,
      ]),
    );
    const misjudged = visits.filter(({ state, canWin }) => verdicts.get(keyOf(state)) !== canWin);
    expect(misjudged.map(({ state }) => state)).toEqual([]);
  });
});

test('the guide wins from any state that can be won, and knows those that can’t', () => {
  forSmallStories((story, visits) => {
    const asIfLarge = createGuide(story, { bestWay: 0, anyWay: Infinity });
    const playing = visits.filter(({ state }) => state.ending === null);
    for (const guide of [createGuide(story), asIfLarge]) {
      for (const visit of sample(playing, 20, seededRandom('states'))) {
        let { state } = visit;
        expect(finish(guide.turnsBackToWinnable(state, []))).toBe(visit.canWin ? 0 : undefined);
        let plan = finish(guide.plan(state));
        for (let turns = 0; plan.kind === 'go on' && turns < 100; turns++) {
          state = after(story, state, plan.next)!;
          plan = finish(guide.plan(state));
        }
        expect(plan.kind).toBe(visit.canWin ? 'won' : 'dead end');
      }
    }
  });
});

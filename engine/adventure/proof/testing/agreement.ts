import { sample, seededRandom } from '../../../random';
import { createGuide } from '../../hints/guide';
import { isAtHand, statusOf } from '../../world/state';
import { rulesIn, type Story } from '../../world/story';
import { checkStory } from '../check';
import { modelOf } from '../positions';
import { rulesOf } from '../rules';
import { finish } from '../search';
import { after } from '../states';
import { fullSearch, identityOf, lenientSearch, type Visit } from './full-search';
import { lively, puzzleStory } from './lively-stories';
import { richStory, smallStory } from './small-stories';

const KINDS = [
  smallStory,
  richStory,
  puzzleStory,
  (seed: string) => lively(smallStory(seed), seed),
  (seed: string) => lively(richStory(seed), seed),
  (seed: string) => lively(puzzleStory(seed), seed),
  (seed: string) => lively(puzzleStory(seed), seed),
];

export interface Searched {
  readonly story: Story;
  readonly visits: readonly Visit[];
  readonly lenient: readonly Visit[];
}

/** Undefined if the story has more states than that. */
export function searchedStory(seed: number, limit: number): Searched | undefined {
  const story = KINDS[seed % KINDS.length]!(String(seed));
  const lenient = lenientSearch(story, limit);
  const visits =
    lenient && (story.events?.some(({ meant }) => meant) ? fullSearch(story) : lenient);
  return visits && { story, visits, lenient };
}

/** What the full search says, and what the check says, in one form. */
export function reportsOf({ story, visits, lenient }: Searched) {
  const twins = new Map(lenient.map((visit) => [identityOf(visit.state), visit]));
  const win = visits.find(({ state }) => statusOf(story, state) === 'won');
  const mistake = visits.find(({ state }) => {
    const { canWin, unmeant } = twins.get(identityOf(state))!;
    return canWin && unmeant.some((next) => next.state.ending === null && !next.canWin);
  });
  const playing = lenient.filter(({ state }) => state.ending === null);
  // The check reports neither a thing that moves, nor the ending of a meant clock that only kills.
  const { deadlines } = modelOf(rulesOf(story), { isLenient: true });
  const isFollowed = (id: string) => !rulesIn(story).some(({ moves }) => moves?.[id]);
  const full = {
    verdict: mistake || !win ? 'unfair' : 'fair',
    win: win?.state.turns ?? 0,
    nearestDeadEnd: mistake ? mistake.state.turns + 1 : Infinity,
    unreached: [
      ...story.rooms.filter(
        ({ id }) => !playing.some(({ state, entered }) => state.room === id || entered.has(id)),
      ),
      ...story.things.filter(
        (thing) => isFollowed(thing.id) && !playing.some(({ state }) => isAtHand(thing, state)),
      ),
      ...story.endings.filter(
        ({ id }) =>
          !lenient.some(({ state }) => state.ending === id) &&
          !deadlines.some(({ ends }) => ends === id),
      ),
    ].map(({ id }) => id),
  };
  const { verdict, solution, findings, waysIn } = checkStory(story);
  const reduced = {
    verdict,
    win: solution.length,
    nearestDeadEnd: Math.min(...Object.values(waysIn).map(({ length }) => length)),
    unreached: findings.flatMap((finding) => /"(\w+)" can’t be/.exec(finding)?.[1] ?? []),
  };
  return { full, reduced };
}

/** The states, of a sample, about which the guide is wrong: as it is, or as it is in a large story. */
export function misguided({ story, visits, lenient }: Searched, count: number): object[] {
  const twins = new Map(lenient.map((visit) => [identityOf(visit.state), visit]));
  const playing = visits.filter(({ state }) => state.ending === null);
  const guides = [createGuide(story), createGuide(story, { bestWay: 0, anyWay: Infinity })];
  return guides.flatMap((guide) =>
    sample(playing, count, seededRandom('states')).flatMap(({ state: from, canWin }): object[] => {
      const isWarned = finish(guide.turnsBackToWinnable(from, [])) !== 0;
      const isLost = !twins.get(identityOf(from))!.canWin;
      if (isWarned !== isLost) return [{ from, isWarned }];
      let state = from;
      let plan = finish(guide.plan(state));
      for (let turns = 0; plan.kind === 'go on' && turns < 200; turns++) {
        state = after(story, state, plan.next)!;
        plan = finish(guide.plan(state));
      }
      return plan.kind === (canWin ? 'won' : 'dead end') ? [] : [{ from, state, plan, canWin }];
    }),
  );
}

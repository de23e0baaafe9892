import { randomIntFrom, sampleIndexes, seededRandom } from '../../random';
import { weekdayOf } from '../../words/calendar';
import { dateOfDay } from '../../words/daily';
import { startSession, submit } from '../play/session';
import { compile } from '../story-file/compile';
import { hasEffect } from '../world/effects';
import { locksOf } from '../world/locks';
import { castOn } from './cast';
import { dailyStory } from './daily-story';
import { parOf } from './par';
import { ROTA, settingOn } from './rota';
import { piecesOf, storyOn } from './testing/days';
import { explore } from './testing/explorer';
import { vet } from './testing/vet';

const TEN_YEARS = 3_653;
const PIECES = new Map<string, ReturnType<typeof piecesOf>>(ROTA.map((id) => [id, piecesOf(id)]));
const castOf = (date: string) => castOn(date, PIECES.get(settingOn(date))!, seededRandom(date));
const datesFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, day) => dateOfDay(first + day));
const SAMPLE = sampleIndexes(TEN_YEARS, 45, randomIntFrom(seededRandom('days'))).map((day) =>
  dateOfDay(day + 1),
);

test.each(SAMPLE)('%s is fair, has no warning, and is won by following hints', (date) => {
  expect(vet(storyOn(date)).faults).toEqual([]);
});

test('a date always gives the same story, and leaves its pieces as they were', () => {
  const pieces = piecesOf(settingOn('2027-03-04'));
  const story = dailyStory('2027-03-04', pieces);
  expect(pieces).toEqual(piecesOf(settingOn('2027-03-04')));
  expect(dailyStory('2027-03-04', pieces)).toEqual(story);
  expect(JSON.parse(JSON.stringify(story))).toStrictEqual(story);
});

test('there are at least 12 settings, and 150 puzzles besides the riddles', () => {
  const puzzles = [...PIECES.values()].flatMap((pieces) => Object.values(pieces.puzzles));
  expect(new Set([...PIECES.values()].map(({ ways }) => ways.join())).size).toBe(ROTA.length);
  expect(ROTA.length).toBeGreaterThanOrEqual(12);
  expect(puzzles.filter(({ kind }) => kind !== 'riddle').length).toBeGreaterThanOrEqual(150);
});

test('no setting, and so no puzzle, comes twice in a fortnight', () => {
  const settings = datesFrom(1, TEN_YEARS).map(settingOn);
  expect(settings.filter((id, day) => settings.slice(day + 1, day + 14).includes(id))).toEqual([]);
});

test('a setting’s next day has another goal and another threat, and every piece has its turn', () => {
  const casts = datesFrom(1, 14 * ROTA.length).map(castOf);
  for (const [first, setting] of ROTA.entries()) {
    const own = casts.filter((_, day) => day % ROTA.length === first);
    const threats = own.map(({ puzzles }) => puzzles.find(({ kind }) => kind === 'threat')!.id);
    for (const ids of [own.map(({ goal }) => goal.id), threats])
      expect(ids.filter((id, visit) => id === ids[visit + 1])).toEqual([]);
    const { goals, puzzles } = PIECES.get(setting)!;
    const dealt = own.flatMap((cast) => [cast.goal, ...cast.puzzles].map(({ id }) => id));
    expect(new Set(dealt)).toEqual(new Set(Object.keys({ ...goals, ...puzzles })));
  }
});

describe('the shape of a day', () => {
  const days = datesFrom(366, 7 * ROTA.length).map((date) => ({
    date,
    story: compile(storyOn(date), 'daily'),
  }));

  test('it has 6 to 12 rooms, a threat, a word lock, a decoy and no blank left', () => {
    for (const { story } of days) {
      const { rooms, things } = story;
      expect(rooms.length).toBeGreaterThanOrEqual(6);
      expect(rooms.length).toBeLessThanOrEqual(12);
      expect(things.filter(({ threat }) => threat)).toHaveLength(1);
      expect(locksOf(story).some(({ asks }) => asks.includes('\nThe word '))).toBe(true);
      expect(things.some(({ uses }) => uses.some(({ on }) => on) && !uses.some(hasEffect))).toBe(
        true,
      );
      expect(JSON.stringify(story)).not.toMatch(/\$[a-z]/);
    }
  });

  test('Monday is the shortest and Saturday the longest, and the explorer makes par on most days', () => {
    const pars = days.map(({ story }) => parOf(story));
    const totals = Array<number>(7).fill(0);
    for (const [day, { date }] of days.entries()) totals[weekdayOf(date)]! += pars[day]!;
    expect(totals[0]).toBe(Math.min(...totals));
    expect(totals[5]).toBe(Math.max(...totals));
    const made = days.filter(
      ({ date, story }, day) => explore(story, seededRandom(date)) <= pars[day]!,
    );
    expect(made.length / days.length).toBeGreaterThan(0.5);
    expect(made.length / days.length).toBeLessThan(0.8);
  });

  test('a keeper’s prize can be named before it is won, but not taken', () => {
    for (const { story } of days.slice(0, ROTA.length)) {
      const standIn = story.things.find(({ id }) => id.startsWith('withheld-'))!;
      const start = startSession(story, '');
      const there = { ...start, state: { ...start.state, room: standIn.in[0]! } };
      const tried = submit(story, there, `take ${standIn.name}`);
      expect(tried.transcript.at(-1)!.paragraphs[0]!.text).toBe(standIn.description[0]!.text);
      expect(tried.state.carried).toEqual([]);
    }
  });
});

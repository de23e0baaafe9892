import { type DailySave, dailySaveName } from '../adventure/daily/save';
import { gameOn, playOn, WIN } from '../adventure/daily/testing/games';
import { dayOf, figuresOf } from '../dailies/days';
import { newBook } from '../friends/book';
import { keyOf } from '../players/folders';
import { addDays } from '../words/calendar';
import { atRisk, noteBackup } from './at-risk';
import { formatBackup, parseBackup } from './backup';
import { dailiesOf } from './dailies';
import {
  adventureDate,
  adventureResults,
  makeRoomForAdventure,
  MOST_OTHERS,
  MOST_UNDER_WAY,
} from './daily-adventures';
import { withOwnGames } from './friends';
import { importBackup } from './import';
import { type Changes, type Device, KINDS, savesOf } from './kinds';
import { clearPart, usageOf } from './usage';

const TODAY = '2026-12-25';
const ago = (days: number) => addDays(TODAY, -days);
const deviceWith = (...games: DailySave[]): Device =>
  new Map(games.map((game) => [dailySaveName(game.date), game]));
const changed = (device: Device, changes: Changes): Device =>
  new Map([...new Map([...device, ...changes])].filter(([, value]) => value !== undefined));

test.each([
  ['nothing is saved', [], 0],
  ['yesterday’s is under way', [gameOn(ago(1), ['east'])], 1],
  ['yesterday’s was only looked at', [gameOn(ago(1), ['look'])], 0],
  ['yesterday’s is won', [gameOn(ago(1), WIN)], 0],
  ['yesterday’s was begun in the archive', [gameOn(ago(1), ['east'], TODAY)], 0],
  ['today’s is begun too', [gameOn(ago(1), ['east']), gameOn(TODAY, ['look'])], 0],
  ['an older one is under way', [gameOn(ago(2), ['east'])], 0],
])('the date that opens when %s', (_, games, days) => {
  expect(adventureDate(deviceWith(...games), TODAY)).toBe(ago(days));
});

test('the streak counts days won on their day, in any language of the words', () => {
  const device = deviceWith(
    gameOn(ago(4), WIN),
    gameOn(ago(3), WIN, TODAY),
    gameOn(ago(2), WIN),
    gameOn(ago(1), WIN),
    gameOn(TODAY, ['east']),
  );
  const dailies = dailiesOf(device, 'adventure', 'de', TODAY);
  expect(figuresOf(dailies.days.values(), TODAY)).toEqual({ won: 4, streak: 2, bestStreak: 2 });
  expect(dayOf(dailies, TODAY)).toMatchObject({ state: 'under-way', turns: 1 });
});

test('a year of play keeps every result, the latest games under way, and few others', () => {
  let device: Device = new Map();
  const dropped: string[] = [];
  for (let days = 299; days >= 0; days--) {
    const game = gameOn(ago(days), [WIN, ['east'], ['look']][days % 3]!);
    device = changed(device, new Map(deviceWith(game)));
    const room = makeRoomForAdventure(device, game.date);
    device = changed(device, room.changes);
    dropped.push(...room.dropped);
  }
  expect(adventureResults(device)).toHaveLength(100);
  expect(savesOf(device, KINDS.dailyAdventure)).toHaveLength(MOST_UNDER_WAY + MOST_OTHERS + 1);
  expect(dropped).toEqual(
    Array.from({ length: 100 - MOST_UNDER_WAY }, (_, at) => ago(298 - 3 * at)),
  );
});

describe('an import', () => {
  const imported = (here: Device, there: Device) => {
    const backup = parseBackup(formatBackup(there));
    if (!backup.ok) throw new Error('No backup');
    const merged = importBackup(here, backup.value, 0);
    return { ...merged, device: changed(here, merged.changes) };
  };

  test('brings wins and games under way, and twice counts once', () => {
    const there = deviceWith(gameOn(ago(1), WIN), gameOn(TODAY, ['east']));
    const { device } = imported(deviceWith(gameOn(ago(2), WIN)), there);
    expect(adventureResults(device).map(({ date }) => date)).toEqual([ago(2), ago(1)]);
    expect(device.get(dailySaveName(TODAY))).toEqual(there.get(dailySaveName(TODAY)));
    expect(imported(device, there)).toMatchObject({ device, added: [], replaced: [], leftOut: [] });
  });

  test('keeps the further game, and names a win that it leaves out', () => {
    const begun = gameOn(TODAY, ['east']);
    const further = playOn(begun, ['take bell']);
    for (const [ours, theirs] of [
      [begun, further],
      [further, begun],
    ] as const)
      expect(
        imported(deviceWith(ours), deviceWith(theirs)).device.get(dailySaveName(TODAY)),
      ).toEqual(further);
    const slow = playOn(begun, ['west', ...WIN], TODAY, 7);
    const { device, leftOut } = imported(deviceWith(slow), deviceWith(gameOn(TODAY, WIN)));
    expect(adventureResults(device)).toMatchObject([{ tally: { moves: 5 } }]);
    expect(leftOut).toMatchObject([{ game: 'adventure', round: { date: TODAY } }]);
  });
});

test('the games are one player’s, one part of the usage, and at risk from five wins', () => {
  const device = deviceWith(...[0, 1, 2, 3, 4].map((days) => gameOn(ago(days), WIN)));
  const names = [...device.keys(), KINDS.adventureResults.name];
  expect(names.map((name) => keyOf('@ben/', name))).toEqual(names.map((name) => `@ben/${name}`));
  const [part, ...others] = usageOf(device, new Map([...device.keys()].map((name) => [name, 9])));
  expect([part, others]).toMatchObject([{ kind: 'game', id: 'adventure', size: 45 }, []]);
  expect(changed(device, clearPart(device, part!)).size).toBe(0);
  expect(atRisk(device)).toEqual([{ stake: 'results', count: 5 }]);
  expect(atRisk(changed(device, noteBackup(device, device)))).toEqual([]);
});

test('a win joins the book of friends once, when its par is known', () => {
  const won = gameOn(TODAY, ['east', 'undo', ...WIN]);
  expect(withOwnGames(deviceWith({ ...won, par: undefined }), newBook('me'), TODAY).scores).toEqual(
    [],
  );
  const book = withOwnGames(deviceWith(won), newBook('me'), TODAY);
  expect(book.scores).toMatchObject([
    { game: 'adventure', score: 4, undos: 1, par: 5, guesses: [] },
  ]);
  expect(withOwnGames(deviceWith(won), book, TODAY)).toBe(book);
});

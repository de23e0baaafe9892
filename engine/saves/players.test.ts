import { readVersioned } from '../formats/format';
import { folderOf, keyOf } from '../players/folders';
import { parsePupilsCode, parseTeacherCode } from '../teaching/classes/class-link';
import links from '../teaching/classes/fixtures/links-v1.json';
import { termOf } from '../teaching/classes/term';
import {
  collected,
  MONDAY,
  pupilNamed,
  smallClass,
  valueOf,
} from '../teaching/classes/testing/classes';
import bundleV3 from '../teaching/results/fixtures/hand-in-link-v3.json';
import { formatBackup, parseBackup, withoutOthersResults } from './backup';
import { joinClass, resultsHeld, takeSeat, workOfPupil } from './class-work';
import { leaveClass } from './classes';
import addressV1 from './fixtures/address-v1.json';
import backupV2 from './fixtures/backup-v2.json';
import playingV1 from './fixtures/playing-v1.json';
import { importPlayers } from './import-players';
import { KINDS } from './kinds';
import {
  addPlayer,
  type AllSaves,
  deviceOf,
  playersIn,
  removePlayers,
  withChanges,
} from './players';

const FAMILY = valueOf(parseBackup(JSON.stringify(backupV2)));
const ANA = playingV1.data;
const ALONE: AllSaves = new Map([['twogg.results', []]]);
const namesIn = (all: AllSaves) => playersIn(all).map(({ name }) => name);

function imported(here: AllSaves, file: AllSaves) {
  const setting = { now: 0, newId: () => 'spare', migrate: <T>(saves: T) => saves };
  return withChanges(here, importPlayers(here, file, setting).changes);
}

function seated(all: AllSaves, classId: string, name: string) {
  const school = smallClass(classId);
  const joined = withChanges(all, joinClass(all, { school, receipts: [] }));
  return withChanges(joined, takeSeat(joined, classId, pupilNamed(school, name), 'spare').changes);
}

describe('stored formats', () => {
  test('a version 2 backup opens whole, with each kind of save that players and classes have', () => {
    expect(JSON.parse(formatBackup(FAMILY))).toEqual(backupV2);
    expect(namesIn(FAMILY)).toEqual(['Mum', 'Ana']);
    expect(workOfPupil(deviceOf(FAMILY, ANA), 'otters')).toMatchObject([
      { work: { week: MONDAY, list: { name: 'Week 1' } }, best: { right: 2, asked: 3 } },
    ]);
    expect(readVersioned(KINDS.playing.format, playingV1).ok).toBe(true);
    expect(readVersioned(KINDS.address.format, addressV1).ok).toBe(true);
  });

  test('the teacher’s link, the results’ link and the pupils’ link open', () => {
    const taught = valueOf(parseTeacherCode(links.teacher));
    expect(taught).toEqual(FAMILY.get('class.taught.otters'));
    expect(termOf(taught, [MONDAY]).rows.map(({ percent }) => percent)).toEqual([
      67,
      undefined,
      100,
    ]);
    expect(collected(taught, bundleV3.code).receipt.repeated).toEqual(['Ana', 'Zoë']);
    const joined = withChanges(FAMILY, joinClass(FAMILY, valueOf(parsePupilsCode(links.pupils))));
    expect(resultsHeld(joined, 'otters')).toMatchObject([{ isCollected: true }]);
  });
});

test('lists, stories and classes are shared, and games, practice and reading are each player’s', () => {
  const shared = [
    'lists',
    'lists.drafts',
    'adventure.stories',
    'class.taught.a',
    'class.lists',
    'languages',
  ];
  const own = [
    'twogg.daily',
    'adventure.story.shore',
    'practice.tricky',
    'reading',
    'class.seat.a',
    'player',
  ];
  expect(shared.map((name) => keyOf('@a/', name))).toEqual(shared);
  expect(own.map((name) => folderOf(keyOf('@a/', name)))).toEqual(own.map(() => '@a/'));
});

describe('a pupil who chooses their name', () => {
  test('is the only player of a new device, and a second player where someone has played', () => {
    expect(playersIn(seated(new Map(), 'otters', 'Ana'))).toMatchObject([
      { folder: '', name: 'Ana' },
    ]);
    expect(namesIn(seated(ALONE, 'otters', 'Ana'))).toEqual(['', 'Ana']);
  });

  test('is a family’s player of that name, but not a namesake in another class', () => {
    const family = withChanges(ALONE, addPlayer(ALONE, { id: 'a', name: 'ana' }, 'b').changes);
    const inOne = seated(family, 'otters', 'Ana');
    expect(namesIn(inOne)).toEqual(['', 'ana']);
    expect(namesIn(seated(inOne, 'badgers', 'Ana'))).toEqual(['', 'ana', 'Ana (2)']);
    expect(namesIn(imported(inOne, seated(new Map(), 'badgers', 'Ana')))).toHaveLength(3);
  });
});

test('one player’s backup has no one else’s saves, and goes to that player alone', () => {
  const hers = withoutOthersResults(deviceOf(FAMILY, ANA));
  expect(formatBackup(hers)).not.toMatch(/Mum|class\.taught/);
  const after = imported(ALONE, hers);
  expect(namesIn(after)).toEqual(['', 'Ana']);
  expect([after.get('reading'), after.get(`${ANA}reading`)]).toEqual([
    undefined,
    { isEasier: true },
  ]);
  expect(namesIn(imported(imported(after, FAMILY), FAMILY))).toEqual(['', 'Mum', 'Ana']);
});

test('removing whoever is playing leaves the others, and what is shared', () => {
  const after = withChanges(FAMILY, removePlayers(FAMILY, ['']));
  expect(namesIn(after)).toEqual(['Ana']);
  expect([...after.keys()].filter((key) => folderOf(key) === '')).toEqual([]);
  expect(after.has('class.taught.otters')).toBe(true);
});

test('a class leaves a device with its results, and only with the players that it made', () => {
  const both = seated(FAMILY, 'otters', 'Ben');
  const left = (isWithPlayers: boolean) =>
    withChanges(both, leaveClass(both, 'otters', isWithPlayers));
  expect([...left(true).keys()].sort()).toEqual(['class.taught.otters', 'player', 'reading']);
  expect(namesIn(left(false)).sort()).toEqual(['Ana', 'Ben', 'Mum']);
  expect(resultsHeld(left(false), 'otters')).toEqual([]);
});

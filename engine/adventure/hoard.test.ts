import { viewOf } from './play/view';
import { checkStory } from './proof/check';
import { hoard } from './testing/hoard';
import { lastReply, shore } from './testing/stories';
import { playAsHost, shownTexts, transcriptsOf } from './testing/transcripts';
import { HOARD_WIN, LOCK_ANSWER } from './testing/walkthroughs';
import { locksOf } from './world/locks';
import { byId, DIRECTION_NAMES, DIRECTIONS } from './world/story';

const before = (turn: number) => playAsHost(hoard, HOARD_WIN.slice(0, turn));

test('it follows the shore, and is a full story', () => {
  expect(shore.next).toBe(hoard.id);
  expect(hoard.rooms.length).toBeGreaterThanOrEqual(25);
  expect(hoard.rooms.length).toBeLessThanOrEqual(35);
  expect(hoard.things.filter(({ kind }) => kind === 'portable').length).toBeGreaterThanOrEqual(12);
  expect(hoard.things.filter(({ threat }) => threat).length).toBeGreaterThanOrEqual(3);
  expect(locksOf(hoard)).toHaveLength(2);
  expect(hoard.endings.map(({ outcome }) => outcome).sort()).toEqual(['lost', 'won', 'won']);
});

test('it is fair, and its shortest win takes 60 to 120 moves', () => {
  const { verdict, findings, solution } = checkStory(hoard);
  expect({ verdict, findings }).toEqual({ verdict: 'fair', findings: [] });
  expect(solution.length).toBeGreaterThanOrEqual(60);
  expect(solution.length).toBeLessThanOrEqual(120);
});

test('the walkthrough wins, and names only things that the page lists', () => {
  let session = before(0);
  for (const line of HOARD_WIN) {
    if (line.includes(' ') && line !== LOCK_ANSWER) {
      const { here, carried } = viewOf(hoard, session.state);
      expect([...here, ...carried].map(({ name }) => name)).toContain(line.slice(2));
    }
    session = playAsHost(hoard, [line], session);
  }
  expect(viewOf(hoard, session.state).status).toBe('won');
  expect(session.state.turns).toBe(HOARD_WIN.length);
});

test('every description of a room names each of its exits', () => {
  const unnamed = hoard.rooms.flatMap(({ id, exits, description }) =>
    DIRECTIONS.filter((way) => exits[way]?.to)
      .filter((way) => description.some(({ text }) => !text.includes(DIRECTION_NAMES[way])))
      .map((way) => `${id} ${way}`),
  );
  expect(unnamed).toEqual([]);
});

test('the transcripts die twice to each threat, and win both ways', () => {
  const shown = transcriptsOf(hoard).flatMap((lines) => shownTexts(playAsHost(hoard, lines)));
  expect(shown.filter((text) => text === 'GAME OVER')).toHaveLength(6);
  expect(shown.filter((text) => text === 'YOU WIN')).toHaveLength(2);
});

test('no ending is chosen without a warning', () => {
  const warned = before(HOARD_WIN.length - 1);
  expect(lastReply(warned)).toContain('end the story');
  const [offer] = byId(hoard.things, 'word').uses;
  expect(offer).toMatchObject({ text: expect.stringContaining('the story ends') });
  const finales = hoard.things.flatMap(({ uses }) => uses).filter(({ ends }) => ends);
  expect(finales.map((use) => use.if)).toEqual([offer!.sets, ['drawn']]);
});

test.each([
  ['add b to oat', 'u wooden B'],
  ['attach the letter b to the oat', 'u wooden B'],
  ['throw fish', 'u red herring'],
  ['give l to adder', 'u brass L'],
  ['show drawer to mirror', 'u mirror'],
  ['glue bar to crow', 'u glue pot'],
  ['put thorn in mill', 'u thorn'],
  ['cross out the k', 'u blue pencil'],
  ['put star in sky', 'u star'],
  ['add s to word', 'u silver S'],
  ['hold the mirror up to the drawer', 'u mirror'],
  ['combine b and oat', 'u wooden B'],
])('“%s” spells “%s”', (phrasing, command) => {
  const turn = HOARD_WIN.indexOf(command);
  expect(playAsHost(hoard, [phrasing], before(turn)).state).toEqual(before(turn + 1).state);
});

test.each([
  ['read the primer to the dragon', 'teach dragon to read', 'yes'],
  ['give primer to dragon', 'give dragon my word', 'i promise'],
  ['show her the primer', 'say yes', 'promise to teach her'],
])('the dragon is won over by “%s”, “%s” and “%s”', (...lines) => {
  const route = transcriptsOf(hoard).find(
    (played) => playAsHost(hoard, played).state.ending === 'teacher',
  )!;
  const inLair = playAsHost(hoard, route.slice(0, route.lastIndexOf('n') + 1));
  expect(playAsHost(hoard, ['x dragon', ...lines], inLair).state.ending).toBe('teacher');
});

describe('“yes”', () => {
  const inLair = () => {
    const route = transcriptsOf(hoard).find(
      (played) => playAsHost(hoard, played).state.ending === 'teacher',
    )!;
    const session = playAsHost(hoard, route.slice(0, route.lastIndexOf('n') + 1));
    const carried = [...new Set([...session.state.carried, 'silver-s'])];
    const flags = session.state.flags.filter((flag) => flag !== 'weighed');
    const state = { ...session.state, carried, flags };
    return playAsHost(hoard, ['show her the primer'], { ...session, state });
  };
  const after = (...lines: string[]) => playAsHost(hoard, lines, inLair()).state;

  test.each(['yes', 'ok', 'i agree'])('as “%s” confirms the warning just given', (yes) => {
    const state = after('u word', 'u silver S', 'look', yes);
    expect([state.ending, state.carried.includes('sword')]).toEqual([null, true]);
    expect(after('u silver S', yes, 'u sword', yes).ending).toBe('hero');
    expect(after('u silver S', 'u word', yes).ending).toBe('teacher');
  });

  test('answers no older question', () => {
    expect(after('u word', 's', 'n', 'yes')).toEqual(after('u word', 's', 'n'));
    expect(after('u word', 'd silver S', 'yes').ending).toBeNull();
  });

  test('answers a question that “undo” has brought back', () => {
    expect(after('u word', 'u silver S', 'undo', 'yes').ending).toBe('teacher');
  });
});

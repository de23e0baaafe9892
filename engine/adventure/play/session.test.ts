import { lastReply, play, shore } from '../testing/stories';
import { SHORE_DEATH } from '../testing/walkthroughs';
import {
  latestGame,
  MAX_LEFT_GAMES,
  MAX_LINE_LENGTH,
  startSession,
  submit,
  transcriptText,
  withNote,
} from './session';
import { viewOf } from './view';

test('the opening tells the goal and then the room', () => {
  const [opening] = startSession(shore, 'seed').transcript;
  expect(opening!.typed).toBeNull();
  expect(opening!.paragraphs[0]!.text).toContain('light the old beacon');
  expect(opening!.paragraphs).toContainEqual({ kind: 'room', text: 'Beach' });
});

test('undo takes back one turn, a death too, while the transcript grows', () => {
  const dead = play(shore, SHORE_DEATH);
  const alive = submit(shore, dead, 'undo');
  expect(alive.state).toEqual(play(shore, SHORE_DEATH.slice(0, -1)).state);
  expect(alive.transcript.slice(0, -1)).toEqual(dead.transcript);
  expect(alive.history).not.toEqual([]);
  expect(play(shore, 'e; look; undo').history).toEqual([]);
  expect(lastReply(play(shore, 'undo'))).toBe('There is nothing to undo.');
});

test.each(['s', 'take all', 'attack ork'])('after the end, “%s” points to undo', (typed) => {
  expect(lastReply(play(shore, [...SHORE_DEATH, typed]))).toContain('The story is over');
});

test('restart keeps the transcript, and adds an opening to it', () => {
  const left = play(shore, 'e; t key');
  const session = withNote(play(shore, '/restart', left), 'Noted.');
  expect(session.state).toEqual(startSession(shore, 'seed').state);
  expect(session.transcript.slice(0, 3)).toEqual(left.transcript);
  expect(latestGame(session).map(({ id }) => id)).toEqual([3, 4]);
  expect(transcriptText('Shore', session.transcript)).toMatch(/Taken.*> restart\n\nYou wake/s);
});

test('undo takes a restart back, even a repeated one, and then the moves before it', () => {
  const left = play(shore, 'e; t key');
  const back = play(shore, 'restart; restart; undo', left);
  expect(back).toMatchObject({ state: left.state, history: left.history });
  expect(lastReply(back)).toContain('The restart is undone.');
  expect(play(shore, 'restart').history).toEqual([]);
});

test('a new game knows no way back into the one before', () => {
  expect(play(shore, 'e; restart; go back').state.turns).toBe(0);
});

test('a second restart loses neither game', () => {
  const first = play(shore, 'e; t key');
  const second = play(shore, 'restart; w', first);
  const back = play(shore, 'restart; undo', second);
  expect(back.state).toEqual(second.state);
  expect(play(shore, 'undo; undo', back)).toMatchObject({
    state: first.state,
    history: first.history,
  });
});

test('past the limit, the oldest game that was left goes whole', () => {
  const later = Array<string>(MAX_LEFT_GAMES - 1)
    .fill('w; restart')
    .join(';');
  const full = play(shore, `e; t key; restart; ${later}`);
  expect(full.history.some(({ carried }) => carried.includes('key'))).toBe(true);
  const { history } = play(shore, 'w; restart', full);
  expect(history.map(({ turns }) => turns).join('')).toBe('01'.repeat(MAX_LEFT_GAMES));
});

test.each(['quit', 'hint'])('%s is left to the host, for one line', (request) => {
  const session = play(shore, `/${request}`);
  expect(session.request).toBe(request);
  expect(submit(shore, session, 'look').request).toBeUndefined();
  expect(lastReply(withNote(session, 'Noted.'))).toBe('Noted.');
});

test('a typed line keeps its markup, but no control character and no great length', () => {
  const typedAs = (line: string) => play(shore, [line]).transcript.at(-1)!.typed!;
  expect(typedAs(' <b>hi</b>\u001b[2J ')).toBe('<b>hi</b> [2J');
  expect(typedAs('w. '.repeat(9999))).toHaveLength(MAX_LINE_LENGTH + 1);
});

test('the view names only the rooms that were visited', () => {
  expect(viewOf(shore, play(shore, 'e; t key; w').state)).toEqual({
    status: 'playing',
    exits: [
      { direction: 'e', leadsTo: 'Rock Pools', shut: false },
      { direction: 'w', leadsTo: null, shut: false },
    ],
    lock: null,
    canWait: false,
    here: [],
    carried: [
      {
        id: 'key',
        name: 'key',
        isWorn: false,
        taps: ['Use', 'Examine', 'Drop'].map((label) => ({ label, line: `${label} key` })),
      },
    ],
  });
});

test('the map shows what has been explored', () => {
  expect(play(shore, 'w x3; n; map').transcript.at(-1)!.paragraphs[0]).toEqual({
    kind: 'map',
    text: ['?', '|', '@', '|', '# - # - # - # - ?'].join('\n'),
  });
});

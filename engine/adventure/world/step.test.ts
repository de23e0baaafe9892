import { attic, lastReply, play, shore } from '../testing/stories';
import { startState } from './state';
import { step } from './step';

const AT_THE_ORK = 'e; t key; w; w; w; w; n; n';

test('a step leaves the old state as it was', () => {
  const state = startState(attic);
  const turn = step(attic, state, { verb: 'take', thing: 'constructor' });
  expect(turn).toMatchObject({ value: { state: { carried: ['constructor'], turns: 1 } } });
  expect(state).toEqual(startState(attic));
});

test.each(['kite', 'toString', '__proto__'])('%s is out of reach', (thing) => {
  expect(step(attic, startState(attic), { verb: 'take', thing }).ok).toBe(false);
});

test('a door is refused until a use opens it, and then stays open', () => {
  expect(lastReply(play(attic, 'n'))).toBe('The hatch is shut.');
  expect(play(attic, 'u brass key; n; s; n').state.room).toBe('roof');
});

test('a use needs all its things at hand, and works once', () => {
  expect(play(attic, 't brass key; e; u brass key').state.flags).toEqual([]);
  expect(play(attic, 'u brass key; u brass key').state.turns).toBe(1);
});

test('a one-way passage has no way back', () => {
  expect(lastReply(play(attic, 'e'))).toMatch(/^You slide down a chute.\nCellar/);
  expect(play(attic, 'e; w; go back').state).toMatchObject({ room: 'constructor', turns: 1 });
});

test('a dropped thing stays where it was left', () => {
  expect(lastReply(play(shore, 'e; t key; w; d key; w; e'))).toContain('You can see a key here.');
});

test('a description follows the flags', () => {
  expect(lastReply(play(shore, 'e; t key; w x4; x box'))).toContain('locked');
  expect(lastReply(play(shore, 'e; t key; w x4; u key; x box'))).toContain('stands open');
});

describe('a threat', () => {
  test('warns at each turn, and then kills', () => {
    const warned = play(shore, `${AT_THE_ORK}; d key; t key; d key`);
    expect(lastReply(warned)).toContain('last chance');
    expect(play(shore, 't key', warned).state.ending).toBe('eaten-slowly');
  });

  test('can be left at the last turn, which resets its clock', () => {
    const { state } = play(shore, `${AT_THE_ORK}; d key; t key; d key; s; n; t key`);
    expect(state).toMatchObject({ clock: 1, ending: null });
  });

  test('comes no closer for a look, a wrong try or a failed command', () => {
    const { state } = play(shore, `${AT_THE_ORK}; look; i; u key; e; t ork; attack ork; flibber`);
    expect(state.clock).toBe(0);
  });

  test('that a use reveals starts with its full time', () => {
    expect(lastReply(play(attic, 'u scroll'))).toBe('You read it aloud.\nA ghost rises.');
    expect(play(attic, 'u scroll; t light').state.ending).toBeNull();
    expect(play(attic, 'u scroll; t light; d light').state.ending).toBe('haunted');
  });
});

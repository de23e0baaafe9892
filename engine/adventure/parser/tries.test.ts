import { workshop } from '../testing/examples';
import { lastReply, play } from '../testing/stories';

const after = (lines: string) => play(workshop, lines);

test('a refused try never becomes a use that works', () => {
  expect(after('kick lever').state.turns).toBe(0);
  expect(lastReply(after('kick lever'))).toContain('You square up');
});

test('an event about the thing answers any try at it', () => {
  expect(lastReply(after('pull lever; kick lever'))).toBe('It has done all that it will.');
  expect(after('lift the anvil').state.flags).toEqual(['strained']);
});

test('an event with no text keeps the parser’s reply', () => {
  expect(lastReply(after('e; jump'))).toBe('You feel a little livelier.');
  expect(after('e; jump').state.counters).toEqual({ bumps: 2 });
});

test('a way that is no compass point is a failing move', () => {
  expect(lastReply(after('n; go down'))).toBe('You slide back.');
});

test('talking is a look', () => {
  expect(after('t parrot; e; talk to parrot').state.turns).toBe(2);
});

test('a number tells two things of one name apart', () => {
  expect(after('take key 2').state.carried).toEqual(['right-key']);
  expect(after('use key (1)').state.flags).toEqual(['left']);
  expect(after('take key 3').state.turns).toBe(0);
});

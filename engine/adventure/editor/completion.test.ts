import { MILL_YAML } from '../testing/examples';
import { suggestionsAt } from './completion';

const labelsAfter = (before: string) => suggestionsAt(MILL_YAML, before).map(({ label }) => label);
const EVENT = 'events:\n  - { after: turn, ';

test.each([
  ['wearing: ', 'letter'],
  ['events:\n  - after: ', 'enter'],
  ['events:\n  - { instead: [take, ', 'drop'],
  [`${EVENT}clears: `, 'burning'],
  [`${EVENT}resets: `, 'fuse'],
  [`${EVENT}thing: `, 'keg'],
  [`${EVENT}adds: { `, 'fuse'],
  [`${EVENT}atLeast: { fuse: 1 }, `, 'sets'],
  [`${EVENT}text: "Look, {", if: `, 'lit'],
  [`${EVENT}count: { atLeast: 1, of: [`, 'lit'],
  [`${EVENT}moves: { `, 'player'],
  [`${EVENT}moves: { player: yard, `, 'cat'],
  [`${EVENT}moves: { cat: [office, `, 'mill'],
  [`${EVENT}moves: { cat: `, 'here'],
  ['events:\n  - after: turn\n    atMost:\n      ', 'fuse'],
  ['events:\n  - after: turn\n    moves:\n      player: ', 'cellar'],
  ['rooms:\n  cellar:\n    dark: { unless: ', 'lit'],
])('after %j it offers %s', (before, label) => {
  expect(labelsAfter(before)).toContain(label);
});

test('the player can’t be moved to “here”', () => {
  expect(labelsAfter(`${EVENT}moves: { player: `)).not.toContain('here');
});

test('a field that holds other fields is a heading, unless it stands within braces', () => {
  const isHeading = (before: string, label: string) =>
    suggestionsAt(before, before).find((one) => one.label === label)?.isHeading;
  expect([isHeading('', 'rooms'), isHeading('', 'title')]).toEqual([true, false]);
  expect(isHeading('rooms:\n  hall:\n    ', 'exits')).toBe(true);
  expect(isHeading('rooms:\n  hall: { ', 'exits')).toBe(false);
});

import { completionsOf, type View } from './view';

const thing = (name: string) => ({ id: name, name });
const view = {
  here: [thing('brass key'), thing('box')],
  carried: [thing('shell')],
  exits: [{ direction: 'w', leadsTo: 'Beach' }],
} as unknown as View;

test.each([
  ['take b', ['take brass key', 'take box', 'take beach']],
  ['Take KE', ['Take brass key']],
  ['use brass k', ['use brass key']],
  ['put key in sh', ['put key in shell']],
  ['take box', []],
  ['b', []],
  ['take ', []],
])('%j completes to %j', (typed, lines) => {
  expect(completionsOf(view, typed).map(({ line }) => line)).toEqual(lines);
});

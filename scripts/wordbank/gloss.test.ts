import { tidyGloss } from './gloss';

test.each([
  ['a small boat; "we rowed it home"  ', 'A small boat'],
  ['(sailing) turn (a boat) around', 'Turn (a boat) around'],
  ['stop; come to rest', 'Stop; come to rest'],
  [
    'a tall plant that grows beside rivers; once used for roofs',
    'A tall plant that grows beside rivers',
  ],
  [
    `a tall plant of wet and shady places which is ${'very '.repeat(20)}rare`,
    'A tall plant of wet and shady places',
  ],
  ['long '.repeat(30), undefined],
])('a gloss is cut down (%#)', (gloss, definition) => {
  expect(tidyGloss(gloss)).toBe(definition);
});

import { parseCorrections } from './corrections';

const parse = (file: string, text: string) =>
  parseCorrections('english', (name) => (name === `english/${file}` ? text : ''));

test('comments, blank lines and repeats are fine in a word file', () => {
  expect([...parse('deny.txt', '# Why\n\nabc # too\r\nabc\n').deny]).toEqual(['abc']);
});

test.each([
  ['deny.txt', 'fine\nTwo words', 'deny.txt, line 2: “Two words” is not one word'],
  ['senses.tsv', 'tiger A cat', 'line 1: expected a word, one tab and a definition'],
  ['senses.tsv', 'ox\tA beast', '“ox” is not 3 to 12 letters'],
  ['labels.tsv', 'cat\t2\tkids\tnoun', '“kids” is none of child, everyday, advanced'],
  ['labels.tsv', 'cat\t2\tchild\tnoun,thing', '“thing” is none of noun'],
  ['labels.tsv', 'cat\tchild\tnoun', 'an edition is a whole number'],
  ['senses.tsv', 'tiger\tA cat\ntiger\tA beast', 'line 2: “tiger” already has a definition'],
  ['senses.tsv', 'tiger\tA cat.', 'no final full stop'],
  ['senses.tsv', `tiger\tA ${'big '.repeat(30)}cat`, 'at most 120 characters'],
  ['headwords.tsv', 'Monday', 'expected a word, a definition and any parts of speech'],
  ['headwords.tsv', 'may\tMight\nMay\tA month', 'line 2: “May” already has a definition'],
  ['headwords.tsv', 'go\tTo move\tdoing', '“doing” is none of noun'],
  ['headwords.tsv', 'r2d2\tA robot', '“r2d2” is not a word'],
  ['forms.tsv', 'went\tgo', '“” is none of plural'],
  ['forms.tsv', 'Went\tgo\tpast', '“Went” is not a word in lower case'],
  ['forms.tsv', 'went\tgo\tpast\nwent', 'line 2: “went” is already listed'],
])('a fault in %s is named (%#)', (file, text, message) => {
  expect(() => parse(file, text)).toThrow(message);
});

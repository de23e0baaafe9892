import { readFileSync } from 'node:fs';
import { playOut } from '../advisor';
import { createAdvisor } from '../registry/advisors';
import { parseBank } from '../../words/bank';
import { twogg } from './twogg';

test('the solver wins at least 98% of the English answers', () => {
  const words = parseBank(readFileSync('wordlists/english/answers.tsv', 'utf8')).value;
  const advisor = createAdvisor(twogg, words, {});
  const won = words.filter(
    ({ word }) => twogg.status(playOut(twogg, advisor, word).game) === 'won',
  );
  expect(won.length / words.length).toBeGreaterThanOrEqual(0.98);
});

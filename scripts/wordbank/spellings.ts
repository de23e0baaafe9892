// British spellings of the English bank's headwords, which are American.

import { readScowl } from './sources';

/** What a British spelling has, and what the American has there. */
const DIFFERENCES: [RegExp, string][] = [
  [/our/, 'or'],
  [/([iy])s(?=e|ing|a[bnt])/, '$1z'],
  [/([bgtv])re/, '$1er'],
  [/[ao]e/, 'e'],
  [/ence/, 'ense'],
  [/ogue/, 'og'],
  [/ll(?!.*ll)/, 'l'],
  [/l(?=$|ment|ful)/, 'll'],
  [/oul/, 'ol'],
  [/scep/, 'skep'],
  [/sulph/, 'sulf'],
];

/** Each with its American spelling. SCOWL lists both kinds, but doesn't pair them. */
export function readBritishSpellings(): (readonly [british: string, american: string])[] {
  const [american, british] = [readScowl(70, ['american']), readScowl(70, ['british'])];
  return [...british]
    .filter((word) => !american.has(word))
    .flatMap((word) => {
      const spellings = DIFFERENCES.reduce(
        (found, [from, to]) => [...found, ...found.map((one) => one.replace(from, to))],
        [word],
      );
      const paired = spellings.find((spelling) => american.has(spelling));
      return paired ? [[word, paired] as const] : [];
    });
}

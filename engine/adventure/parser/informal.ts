// How people write on phones. A word that the story or the grammar knows is never touched.

import type { Lexicon } from './lexicon';
import { isKnown } from './typos';
import { table, type Words } from './words';

/** Each row is a plain form, and then its informal ones. */
const SHORTHANDS = new Map(
  [
    'the da teh th',
    'that dat tht',
    'what wat wut wot wht',
    'whats wats wuts',
    'where wher wer',
    'are r',
    'your ur',
    'with wit wiv wth',
    'them em',
    'back bk bak',
    'then thn den',
    'and nd plus',
    'go goo',
    'around round arnd',
    'go_to goto',
    'look_at lookit',
    'give_me gimme gimmie',
    'let_me lemme',
    'i_will imma ima',
    'need_to gotta hafta',
    'i_dont_know idk dunno',
    'because cuz coz cos bc',
    'please plez pleez plss plzz plis',
    'help halp hlp',
    'everything evrything evrythin everythin',
  ].flatMap((row) => {
    const [plain = '', ...informal] = table(row);
    return informal.map((form) => [form, plain.split(' ')] as const);
  }),
);

const INTERJECTIONS = new Set(
  table(`lol lmao haha hehe omg um uh er erm hm ah aha oh ooh wow whoa yay yo dude bro bruh mate man
    buddy k kk ok okay okey sure yep yup yea yeah ya cool sweet great awesome actually anyway anyways
    nvm whoops woops oopsie ugh eek yikes argh ho thx ty cheers sorry rn asap tho though btw
    definitely totally quick fast immediately`),
);

/** Any other adverb only tells the manner. */
const DOUBTING = table(`hardly barely scarcely rarely nearly probably possibly unlikely likely
  supposedly hypothetically theoretically eventually previously recently usually normally`);

export function withoutInformal(words: Words, lexicon: Lexicon): Words {
  return withNamesWhole(words, lexicon).flatMap((word, at, all) => {
    const [before = '', next = ''] = [all[at - 1], all[at + 1]];
    if (word === 'n' && lexicon.nouns.has(before) && /\w/.test(next)) {
      return isKnown(next, lexicon) && next !== 'then' && at > 1 ? 'and' : word;
    }
    if (word === '2' && isPurpose(next, lexicon)) return 'to';
    if (isKnown(word, lexicon)) return word;
    if (isManner(word, before, next)) return [];
    // `weeest` and `ummm`. Two letters alone may be a word's own.
    const forms = [
      word,
      word.replace(/(\p{L})\1{2,}/gu, '$1$1'),
      word.replace(/(\p{L})\1{2,}/gu, '$1'),
    ];
    if ([...forms, word.replace(/(\p{L})\1+/gu, '$1')].some((form) => INTERJECTIONS.has(form)))
      return [];
    return SHORTHANDS.get(word) ?? forms.find((form) => isKnown(form, lexicon)) ?? word;
  });
}

/** `black board` is the blackboard, and `printshop` the print shop. */
function withNamesWhole(words: Words, lexicon: Lexicon): Words {
  const whole: string[] = [];
  for (const word of words) {
    const last = whole.at(-1) ?? '';
    const isHalf = last.length > 2 && word.length > 2 && !lexicon.names.has(`${last} ${word}`);
    const spaced = isKnown(word, lexicon)
      ? undefined
      : [...lexicon.names].find((name) => name.replace(' ', '') === word);
    if (isHalf && lexicon.nouns.has(last + word)) whole.splice(-1, 1, last + word);
    else whole.push(...(spaced ?? word).split(' '));
  }
  return whole;
}

/** Said by itself, as in `say jelly`, such a word may be meant for a lock. */
function isManner(word: string, before: string, next: string): boolean {
  const isAlone =
    /^(?:\W?|then|u|use|say|answer)$/.test(before) && /^(?:[.;!?]?|then|and)$/.test(next);
  return /^\w{3,}ly$/.test(word) && !DOUBTING.includes(word) && !isAlone;
}

function isPurpose(next: string, { verbs }: Lexicon): boolean {
  return next === 'the' || (next.length > 1 && verbs.has(next));
}

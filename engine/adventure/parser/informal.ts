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

export function withoutInformal(words: Words, lexicon: Lexicon): Words {
  return words.flatMap((word, at) => {
    if (word === 'n' && lexicon.nouns.has(words[at - 1] ?? '') && /\w/.test(words[at + 1] ?? '')) {
      return isKnown(words[at + 1] ?? '', lexicon) && words[at + 1] !== 'then' && at > 1
        ? 'and'
        : word;
    }
    if (word === '2' && isPurpose(words[at + 1] ?? '', lexicon)) return 'to';
    if (isKnown(word, lexicon)) return word;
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

function isPurpose(next: string, { verbs }: Lexicon): boolean {
  return next === 'the' || (next.length > 1 && verbs.has(next));
}

/**
 * What players add to a command without changing it: a reason, a hope, a manner. Conditions such as
 * `if it is safe` are not here, since they do change it.
 */

const REMARKS: readonly RegExp[] = [
  /(?<=\w,? )(?:because|since|(?:just )?in case|so (?:that )?(?:i|we)|for (?:later|luck|now|a (?:while|bit)))\b(?:(?! then ).)*/g,
  /(?<=\w )to (?:see|find out|check|explore)(?: (?:what|whats|where|if)\b(?:(?! then ).)*|$)/g,
  /(?<=\w )and (?:see|find out) (?:what happens|where it goes|if it works)\b/g,
  /(?:^|(?<=, ))(?:it|that|this|they) (?:might|may|could|looks?|seems?|will) (?:be |come in )?(?:useful|handy|important|nice|pretty|cool|interesting)\b/g,
  /(?:^|(?<=, ))i (?:might|may|will) need (?:it|that|them)(?: later)?/g,
  /\bas (?:fast |quickly |far )?as (?:i can|you can|possible)\b|\breal\b|\bi (?:guess|suppose|think)$/g,
  /(?<=\b(?:the|that|my) \w+(?: \w+)? )(?:that |which )?(?:i|ive|we) (?:just )?(?:found|got|have|took|picked up)(?: earlier| before)?\b/g,
  /\b(?:(?:bend|crouch|kneel|reach|lean) (?:down|over|out)|(?:get|stand|wake) up|turn around(?= and (?:go|walk|head|run) (?:back|north|east|south|west))) (?:and|to)\b/g,
  /(?<=\b(?:north|east|south|west)(?:wards?)? )(?:we|i) go\b|^(?:off|away|here) (?:we|i) (?=go\b)/g,
];

export function withoutRemarks(words: Words): Words {
  const text = REMARKS.reduce((sofar, remark) => sofar.replace(remark, ''), words.join(' '));
  return text.split(' ').filter(Boolean);
}

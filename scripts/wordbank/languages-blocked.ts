// Which words are obscenities or slurs, in every bank but English.

import { keyOf } from '@engine/words/letters';
import type { Corrections } from './corrections';
import { readBlockLists } from './sources';

/** These patterns are for a word's key, so they have no accents, and `ss` for `ß`. */
interface Grammar {
  /** How a listed word may end, and the endings that its forms have there. The first match counts. */
  readonly inflections: readonly (readonly [listed: RegExp, endings: string])[];
  /** Patterns, with spaces between, that make any compound or derived word offensive. */
  readonly roots: string;
}

const PRONOUNS = '(?:[mts]e|n?os)?(?:l[aeo]s?)?';

const GRAMMARS: Readonly<Record<string, Grammar>> = {
  es: {
    inflections: [
      [
        /ar$/,
        `(?:u?e(?:[sn]|mos|is)?|o|aste(?:is)?|aron|a(?:ba|r[ae]|ria|se)?(?:[sn]|mos|is)?|ad[ao]s?|a[dr]|ando)${PRONOUNS}`,
      ],
      [/o$/, '[ao]s?'],
      [/(?<=on|or)$/, '(?:as?|es)?'],
      [/$/, '(?:e?s)?'],
    ],
    roots: `^acojon ^bolud ^cachond ^cag(ad|al|arr|at) ^cojon ^descojon ^emput ^eroti ^eyacul ^fornic
      ^gilip ^hi.*put[ao] ^huevon ^jod[aeio] ^lupanar ^maric[ao] ^masturb ^orgias ^pederas ^pedofil
      ^pichul ^porno ^prostitu ^proxenet ^put([ao]s?$|ad|it|on|[ae][rñ]|e[ao]|ic[ao]|isi|esc)
      cabron mierd pendej`,
  },
  fr: {
    inflections: [
      [
        /er$/,
        'ee?s?|e[rz]|ent|(?:er)?(?:a|a[is]|ai[st]|aient|i?ons|i?ez)|eront|ante?s?|a[mt]es|at|ass(?:es?|ent|ions|iez)|erent',
      ],
      [/eu[rx]$/, 'eu(?:rs?|x|ses?)'],
      [/$/, 'e?s?'],
    ],
    roots: `^baiso ^bougnoul ^coit ^crouill ^degueul ^ejacul ^(des|re)?encul ^erot[io] ^fornic
      ^fout(?!a$|ou) ^gouin ^masturb ^nymphoman ^orgas ^partou[sz] ^pederast ^pedophil
      ^piss(?!enlit|alad) ^prostitu ^proxenet ^putass ^salop(?!ette) ^sodom couill merd porno`,
  },
  de: {
    inflections: [
      [/(?<=[^e])en$|(?<=e[lr])n$/, '(?:e?(?:n|s?t|ns|test|tet)|e)?|(?:e?nd|t)(?:e[mnrs]?)?'],
      [/$/, '(?:e[mnrs]?|[ns]|se|sen|in|innen)?'],
    ],
    roots: `^(ge|ver)?[aä]rsch ^drecks(?!$|arbeit) ^eroti ^hure ^jap$ ^onan ^tunt bordell bumsend
      ejakul fick fotz furz gebumst geil gepoppt gevögelt kack kotz masturb neger nutte orgasm
      pinkel piss porno prostitu scheiss schiss schwanzlutsch schwuchtel vergewalt wichs zigeuner`,
  },
};

/** Subtitles bring these into every language. */
const ENGLISH_ROOTS = '^(bull)?shit ^cunts?$ ^nigg asshole bitch blowjob fuck';

/**
 * The public lists' words are blocked as they stand, since many have a harmless sense whose forms
 * must stay. Those of block.txt are blocked in all their forms, and allow.txt wins over both.
 */
export function blockedTest(
  language: string,
  { allow, block }: Pick<Corrections, 'allow' | 'block'>,
): (word: string) => boolean {
  const keysOf = (words: Iterable<string>): string[] =>
    [...words].map((word) => keyOf(word, language));
  const grammar = GRAMMARS[language];
  const formsOf = (key: string): string => {
    const rule = grammar?.inflections.find(([listed]) => listed.test(key));
    return rule ? `${key.replace(rule[0], '')}(?:${rule[1]})` : key;
  };
  const allowed = new Set(keysOf(allow));
  const listed = new Set(keysOf(readBlockLists(language).filter((entry) => !/[ -]/.test(entry))));
  const forms = new RegExp(`^(?:${keysOf(block).map(formsOf).join('|')})$`);
  const roots = new RegExp(`${ENGLISH_ROOTS} ${grammar?.roots ?? ''}`.trim().replace(/\s+/g, '|'));
  return (word) => {
    const key = keyOf(word, language);
    return !allowed.has(key) && (listed.has(key) || forms.test(key) || roots.test(key));
  };
}

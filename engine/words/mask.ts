import { baseLanguage, keyOf, type Language, withoutMarks } from './letters';

const BLANK = '___';
const TOKEN = /[\p{L}\p{M}]+/gu;
const MIN_STEM = 3;
/** From this length, sharing letters with a word is rarely chance. */
const TELLING = 4;
const SHARED_START = 6;
const PREFIX = /^(?:under|over|fore|dis|mis|non|out|pre|un|re|in|im|il|ir|en)/;
const ENDINGS =
  's es d ed ing r er or est y ly al ful less ness ment ion ation ity ive ous ish ist ism ic ize able ible ance ence ant ent age ure ery th en'.split(
    ' ',
  );
/** Words that start many others and give nothing away. */
const FILLER = /^(?:the|and|for|are|was|has|not|its|his|her|who|that|with|from|an?|of|to|in|on)$/;
const IRREGULAR = (
  'man men,woman women,child children,foot feet,tooth teeth,mouse mice,goose geese,ox oxen,run ran,' +
  'eat ate,see saw seen,give gave,take took,make made,come came,sing sang sung song,fly flew flown,' +
  'swim swam,speak spoke spoken speech,write wrote,break broke broken,choose chose chosen choice,' +
  'freeze froze frozen,steal stole stolen,think thought,teach taught,catch caught,buy bought,' +
  'bring brought,fight fought,sell sold,tell told,hold held,keep kept,sleep slept,feel felt,' +
  'lose lost loss,pay paid,say said,know knew known,grow grew grown,throw threw thrown,' +
  'draw drew drawn,wear wore worn,build built,send sent,spend spent,bend bent,find found,' +
  'stand stood,die dying dead death,strong strength,long length,deep depth,high height'
)
  .split(',')
  .map((forms) => forms.split(' '));

/** A definition fit to be a hint: the word, its forms and its parts are blanked. */
export function maskDefinition(word: string, definition: string, language?: Language): string {
  const isEnglish = ['', 'en', 'und'].includes(baseLanguage(language));
  const givesAway = isEnglish ? englishTest(word, language) : spellingTest(word, language);
  return definition.replace(TOKEN, (token) => (givesAway(token) ? BLANK : token));
}

/**
 * For a language whose endings aren't listed here. Most inflect at a word's end and may change its
 * marks, so a token that holds the word's start is taken for a form of it.
 */
function spellingTest(word: string, language: Language): (token: string) => boolean {
  const bare = (text: string): string => withoutMarks(keyOf(text, language));
  const parts = (word.match(TOKEN) ?? []).map(bare);
  const targets = [bare(word), ...parts.filter(isTelling)];
  return (written) => {
    const token = bare(written);
    return targets.some((target) => {
      const stem = target.slice(0, Math.min(SHARED_START, Math.max(TELLING, target.length - 2)));
      return (
        token.startsWith(stem) ||
        (isTelling(target) && token.includes(target)) ||
        (isTelling(token) && (target.startsWith(token) || isPartOf(token, target)))
      );
    });
  };
}

function englishTest(word: string, language: Language): (token: string) => boolean {
  const key = keyOf(word, language);
  const parts = (word.match(TOKEN) ?? []).map((part) => keyOf(part, language));
  const telling = parts.filter((part) => part.length > 1 && !FILLER.test(part));
  const targets = [...new Set([key, ...telling])];
  const stems = new Set(targets.flatMap(stemsOf));
  return (written) => {
    const token = keyOf(written, language);
    return (
      targets.includes(token) ||
      (!FILLER.test(token) &&
        stemsOf(token).some(
          (stem) =>
            stems.has(stem) ||
            targets.some((target) => isPartOf(stem, target) || isPartOf(target, stem)),
        )) ||
      targets.some((target) => overlap(token, target))
    );
  };
}

/** The word, and what it may be made from: `happiness` gives `happy`. Not all are real words. */
function stemsOf(word: string): string[] {
  const stems = [word, ...withoutEnding(word)].flatMap((stem) => [stem, ...withoutEnding(stem)]);
  const bare = stems.map((stem) => stem.replace(PREFIX, '')).filter(isTelling);
  const irregular = IRREGULAR.filter((forms) => forms.some((form) => stems.includes(form)));
  return [...stems, ...bare, ...irregular.flat()];
}

function withoutEnding(word: string): string[] {
  return ENDINGS.filter((ending) => word.endsWith(ending)).flatMap((ending) => {
    const stem = word.slice(0, -ending.length);
    // A lone `d` or `r` follows an `e`: `card` is not made from `car`.
    if (/^[dr]$/.test(ending) && !stem.endsWith('e')) return [];
    // Nor is `thing` made from `the`.
    if (!/[aeiouy]/.test(stem)) return [];
    const stems = [stem, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
    if (/^[aeiouy]/.test(ending)) stems.push(`${stem}e`);
    if (ending === 'es') stems.push(stem.replace(/v$/, 'f'), stem.replace(/v$/, 'fe'));
    if (ending === 'ion') stems.push(stem.replace(/s$/, 'de'));
    return stems.filter(({ length }) => length >= MIN_STEM);
  });
}

/** Whether `part` could be one half of a compound: `sun` in `sunlight`. */
function isPartOf(part: string, whole: string): boolean {
  if (part.length < MIN_STEM || whole.length - part.length < MIN_STEM) return false;
  return whole.startsWith(part) || (whole.endsWith(part) && !ENDINGS.includes(part));
}

/** Whether a token spells out the word, or enough of its start to read the rest. */
function overlap(token: string, word: string): boolean {
  return (
    (isTelling(word) && token.includes(word)) ||
    (isTelling(token) && !FILLER.test(token) && word.startsWith(token)) ||
    (word.length >= SHARED_START && token.startsWith(word.slice(0, SHARED_START)))
  );
}

function isTelling(text: string): boolean {
  return text.length >= TELLING;
}

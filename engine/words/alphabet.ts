// The keys for a list or a challenge. They show whole alphabets, since the words' own letters
// would give them away. A game of a–z doesn't load this.

import {
  ALPHABET,
  baseLanguage,
  isLetter,
  keyOf,
  type Language,
  lettersOf,
  ownLetters,
} from './letters';

const RUSSIAN = 'абвгдежзийклмнопрстуфхцчшщъыьэюя';
const ARABIC = 'ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى';
const DEVANAGARI =
  'अआइईउऊऋएऐओऔऑकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह' +
  '\u093e\u093f\u0940\u0941\u0942\u0943\u0947\u0948\u094b\u094c\u0949\u0902\u0901\u0903\u094d\u093c';
const KANA =
  'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよわをらりるれろ' +
  'がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽんーっゃゅょぁぃぅぇぉゔ';
const VIETNAMESE =
  'aàảãáạăằẳẵắặâầẩẫấậbcdđeèẻẽéẹêềểễếệfghiìỉĩíịjklmnoòỏõóọôồổỗốộơờởỡớợpqrstuùủũúụưừửữứựvwxyỳỷỹýỵz';

/** Where a language's alphabet is not a–z and its `ownLetters`. Of one script, the first is usual. */
const ALPHABETS = new Map(
  Object.entries({
    ru: RUSSIAN,
    be: 'абвгдеёжзійклмнопрстуўфхцчшыьэюя',
    bg: 'абвгдежзийклмнопрстуфхцчшщъьюя',
    uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
    sr: 'абвгдђежзијклљмнњопрстћуфхцчџш',
    mk: 'абвгдѓежзѕијклљмнњопрстќуфхцчџш',
    el: 'αβγδεζηθικλμνξοπρστυφχψω',
    he: 'אבגדהוזחטיכלמנסעפצקרשת',
    ar: ARABIC,
    fa: 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء',
    hi: DEVANAGARI,
    th: `${range(0xe01, 0xe3a)}${range(0xe40, 0xe4d)}`,
    hy: range(0x561, 0x587),
    ka: range(0x10d0, 0x10f0),
    ko: 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ',
    ja: KANA,
  }),
);

/** Latin letters that have no mark to drop, and so are missing from `ownLetters`. */
const UNMARKED_LETTERS = new Map(
  Object.entries({
    az: 'əı',
    bs: 'đ',
    da: 'ø',
    hr: 'đ',
    is: 'ðþ',
    nb: 'ø',
    nn: 'ø',
    no: 'ø',
    pl: 'ł',
    sr: 'đ',
    tr: 'ı',
  }),
);
const LATIN_EXTRAS = 'æðđłøœßþ';
const LATIN = /\p{Script=Latin}/u;
const IDEOGRAPH = /\p{Script=Han}/u;

/** Every letter of these words, amid the rest of its alphabet. One word alone gets more cover. */
export function alphabetOf(words: readonly string[], language: Language = null): string[] {
  const used = [...new Set(words.flatMap((word) => lettersOf(word, language)))].sort();
  const keys = new Set(used.some((letter) => LATIN.test(letter)) ? latinOf(language) : []);
  const add = (letters: string): void => {
    for (const letter of letters) keys.add(letter);
  };
  const own = ALPHABETS.get(baseLanguage(language)) ?? '';
  if (used.some((letter) => own.includes(letter) || IDEOGRAPH.test(letter))) add(own);
  else add(bestFor(used));
  for (const letter of used) {
    if (!keys.has(letter)) add(withRelatedLetters(letter, words.length === 1, language));
  }
  return [...keys];
}

/** a–z and the language's own letters, in its order. */
function latinOf(language: Language): string[] {
  const base = baseLanguage(language);
  if (base === 'vi') return [...VIETNAMESE];
  const own = [...ownLetters(language), ...(UNMARKED_LETTERS.get(base) ?? '')];
  const letters = [...ALPHABET, ...own.filter((letter) => LATIN.test(letter))];
  return own.length > 0 ? letters.sort(new Intl.Collator(base).compare) : letters;
}

/** The alphabet that has the most of these letters, if any has one. */
function bestFor(letters: readonly string[]): string {
  const countIn = (alphabet: string): number =>
    letters.filter((letter) => alphabet.includes(letter)).length;
  return [...ALPHABETS.values()].reduce(
    (best, alphabet) => (countIn(alphabet) > countIn(best) ? alphabet : best),
    '',
  );
}

/** A letter that the keys lack so far, with those that keep it from standing out. */
function withRelatedLetters(letter: string, isAlone: boolean, language: Language): string {
  const playable = (letters: string): string =>
    [...letters].filter((one) => isLetter(one) && keyOf(one, language) === one).join('');
  const around = (size: number): string => {
    const first = Math.floor((letter.codePointAt(0) ?? 0) / size) * size;
    return playable(range(first, first + size - 1));
  };
  if (LATIN.test(letter)) return (isAlone ? playable(LATIN_EXTRAS) : '') + letter;
  // The scripts of India and its neighbours each fill one block of Unicode.
  const hasBlock = /[\u0980-\u0dff\u0e80-\u0eff]/.test(letter);
  return (bestFor([letter]) || (hasBlock ? around(128) : isAlone ? around(16) : '')) + letter;
}

function range(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

// Words that end alike mostly rhyme. So, in order of their endings, each word's rhyme is written as
// how many rhymes ago it last came up, which is a quarter of the size of the words themselves.

const NEW_RHYME = -1;

/** Its first line has a 1 for each guess whose sound is known, and its second has their rhymes. */
export function packRhymes(
  rhymes: readonly (readonly string[])[],
  guesses: readonly string[],
): string {
  const rhymeOf = new Map(rhymes.flatMap((words) => words.map((word) => [word, words])));
  const recent: unknown[] = [];
  const ages = byEnding([...rhymeOf.keys()]).map((word) => {
    const rhyme = rhymeOf.get(word);
    const place = recent.lastIndexOf(rhyme);
    if (place >= 0) recent.splice(place, 1);
    recent.push(rhyme);
    return place >= 0 ? recent.length - 1 - place : NEW_RHYME;
  });
  return `${guesses.map((word) => Number(rhymeOf.has(word))).join('')}\n${ages.join()}`;
}

export function unpackRhymes(text: string, guesses: readonly string[]): string[][] {
  const [isKnown = '', ages = ''] = text.split('\n');
  const words = byEnding(guesses.filter((_, place) => isKnown[place] === '1'));
  const recent: string[][] = [];
  for (const [place, age] of ages.split(',').map(Number).slice(0, words.length).entries()) {
    const [rhyme = []] = age === NEW_RHYME ? [] : recent.splice(-1 - age, 1);
    rhyme.push(words[place] ?? '');
    recent.push(rhyme);
  }
  return recent;
}

function byEnding(words: readonly string[]): string[] {
  const reversed = (word: string): string => [...word].reverse().join('');
  return words.map(reversed).sort().map(reversed);
}

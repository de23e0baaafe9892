export const MAX_DEFINITION = 120;
/** A shorter clause says too little to stand alone. */
const MIN_CLAUSE = 30;
const CLAUSE_START =
  /[:,]? (?=(?:especially|usually|often|typically|sometimes|such as|used|which|that|who|where|when|but|having|including|consisting|characterized|with|and (?:is|are|has|having|used))\b)|: /g;
const PHRASE_START = /,? (?=(?:and|or|in|for|by|from|as|to|on)\b)|, /g;
const DANGLING =
  /(?:,? (?:and|or|but|is|are|a|an|the|of|in|on|to|by|for|from|with|that|which|so|such|especially|usually|often|typically))+$/;

/** A WordNet gloss as a short definition, or nothing if it can't be cut down well. */
export function tidyGloss(gloss: string): string | undefined {
  const [first = '', ...others] = gloss
    .replace(/(?:[;:,]\s*|\s)(?:e\.g\.,? ?)?".*$/, '')
    .replace(/\s*\([^()]*\)/g, (aside, at: number) => (keepsAside(aside, at) ? aside : ''))
    .replace(/`([^']*)'/g, '‘$1’')
    .replace(/\s*--\s*/g, ', ')
    .replace(/\s+/g, ' ')
    .split(';')
    .map((clause) => clause.trim())
    .filter((clause) => clause !== '');
  let text = first;
  for (const clause of others) {
    if (text.length >= MIN_CLAUSE || `${text}; ${clause}`.length > MAX_DEFINITION) break;
    text += `; ${clause}`;
  }
  const short = shorten(text)?.replace(/\betc\b\.?/g, 'and so on');
  if (!short || short.length > MAX_DEFINITION) return undefined;
  if (short.split('(').length !== short.split(')').length) return undefined;
  return short.replace(/[\s.,:]+$/, '').replace(/[a-z]/i, (letter) => letter.toUpperCase());
}

/** A short aside often completes a verb: `make (a thing) larger`. A leading one is a label. */
function keepsAside(aside: string, at: number): boolean {
  return at > 0 && aside.length <= 24 && !/[;\d]|genus|family|followed by/.test(aside);
}

function shorten(text: string): string | undefined {
  if (text.length <= MAX_DEFINITION) return text;
  return cutAtLast(CLAUSE_START, text) ?? cutAtLast(PHRASE_START, text);
}

function cutAtLast(boundary: RegExp, text: string): string | undefined {
  const cut = [...text.matchAll(boundary)].findLast(
    ({ index }) => index >= MIN_CLAUSE && index <= MAX_DEFINITION,
  );
  return cut && text.slice(0, cut.index).replace(DANGLING, '');
}

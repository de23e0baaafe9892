// Tells a definition from a word or a short phrase, by its look alone.

const OPENING = /^(?:an?|the|to|it|its|is|not|very|when|where|what|who|you|someone|something) /i;
/** `fish and chips` and `cup of tea` are entries, though three words long. */
const SET_PHRASE = /^\S+ (?:and|of|in) \S+$/i;

export function countSpaced(text: string): number {
  return text.split(' ', 5).length;
}

export function isSentence(text: string): boolean {
  const count = countSpaced(text);
  if (count < 2) return false;
  return OPENING.test(text) || (count > 2 && !SET_PHRASE.test(text));
}

export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

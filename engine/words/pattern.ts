/**
 * Whether a whole word fits a pattern, where `?` is one letter and `*` any run. A mismatch goes
 * back only to the last star, so the pattern is read at most once for each of the word's few letters.
 */
export function fitsPattern(key: string, pattern: string): boolean {
  let at = 0;
  let place = 0;
  let afterStar = 0;
  let runEnd = 0;
  while (at < key.length || place < pattern.length) {
    const wanted = pattern.charAt(place);
    if (wanted === '*') {
      afterStar = ++place;
      runEnd = at;
      if (place === pattern.length) return true;
    } else if (at < key.length && (wanted === '?' || wanted === key.charAt(at))) {
      at += wanted === '?' && (key.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
      place++;
    } else if (afterStar > 0 && runEnd < key.length) {
      at = ++runEnd;
      place = afterStar;
    } else return false;
  }
  return true;
}

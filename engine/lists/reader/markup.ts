const ENTITIES: Partial<Record<string, string>> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};
const MAX_CODE_POINT = 0x10ffff;

/** The text of a scrap of HTML or XML, with the entities that programs write. */
export function withoutMarkup(markup: string): string {
  return markup
    .replace(/<\/?(?:br|div|p|li|hr|td)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(#x[\da-f]+|#\d+|[a-z]+);/gi, (entity, name: string) => {
      const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : Infinity;
      return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : (ENTITIES[name] ?? entity);
    });
}

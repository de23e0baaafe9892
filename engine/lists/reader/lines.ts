// Lines of free text: a word, several words, a labelled group, or a word and its definition.

import { isSentence } from './prose';
import type { Draft, Entry, Skipped } from './parsed-list';
import { excerpt, unmarked, unquoted } from './tidy';

/** A hyphen needs a space beside it, or it belongs to the word. */
const LABEL_END = /:(?!\/\/)| (?:--?|[\p{Pd}−=]) ?|(?:--?|\p{Pd}) |—|–(?=\S+ )/u;
const GROUP_NAME =
  /^(?:(?:week|wk|list|unit|lesson|group|set|level|day|term|year|grade|chapter|part|stage) ?(?:\d.*|[a-z]|one|two|three|four|five|six)|.+ (?:words|list)|words|spellings|.+ \d+)$/i;

interface Labelled {
  readonly label: string;
  readonly mark: string;
  readonly rest: string;
}

export function splitLabel(text: string): Labelled | undefined {
  const line = unmarked(text);
  const found = LABEL_END.exec(line);
  if (!found) return undefined;
  const label = line.slice(0, found.index).trim();
  return { label, mark: found[0].trim(), rest: line.slice(found.index + found[0].length).trim() };
}

export function readLines(lines: readonly Entry[]): Draft {
  const labelled = lines.map(({ text }) => splitLabel(text));
  const inGlossary = isGlossary(labelled.filter((parts) => parts !== undefined));
  const entries: Entry[] = [];
  const skipped: Skipped[] = [];
  const how = new Set<string>();
  let doubtful: string | undefined;
  for (const [at, { line, text }] of lines.entries()) {
    const parts = labelled[at];
    const add = (items: readonly string[]): void => {
      for (const item of items) entries.push({ line, text: item });
    };
    if (!parts) {
      add(itemsOf(text));
    } else if (isGroup(parts, inGlossary)) {
      const items = itemsOf(parts.rest);
      const next = lines[at + 1];
      // `Week 1: Animals` over plain words.
      const isHeading = items.length < 2 && next && next.line > line && !labelled[at + 1];
      skipped.push(
        isHeading
          ? { line, text, reason: 'it is a heading' }
          : { line, text: parts.label, reason: 'it is a label' },
      );
      if (!isHeading) add(items);
      if (!GROUP_NAME.test(parts.label)) doubtful ??= parts.label;
    } else {
      entries.push({ line, text: parts.label, definition: unquoted(parts.rest) });
      how.add('What follows a word after a colon or a dash is its definition.');
    }
  }
  if (doubtful !== undefined) {
    how.add(
      `“${excerpt(doubtful)}” is taken for a label before words. If it is a word with its definition, use two columns under the header “word,definition”.`,
    );
  }
  return { entries, how: [...how], skipped };
}

/** Among definitions, `happy: glad, cheerful` is one more. */
function isGlossary(lines: readonly Labelled[]): boolean {
  const open = lines.filter(({ label }) => !GROUP_NAME.test(label));
  const lists = open.filter(({ rest }) => isList(rest)).length;
  return open.length - lists >= lists;
}

function isGroup({ label, mark, rest }: Labelled, inGlossary: boolean): boolean {
  if (GROUP_NAME.test(label) && (/[\d ]/.test(label) || !isSentence(rest) || isList(rest)))
    return true;
  // A dash mostly defines, unless it follows a plural such as `Animals`.
  return !inGlossary && isList(rest) && (mark === ':' || /[^su]s$/.test(label));
}

function isList(text: string): boolean {
  const items = itemsOf(text);
  return (
    items.length > 1 &&
    items.filter(isSentence).length * 3 < items.length &&
    !isSentence(items[0] ?? '')
  );
}

function itemsOf(text: string): string[] {
  return text
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean)
    .map(withoutAnd);
}

/** For the last of `cat, dog, and owl`. */
export function withoutAnd(item: string, at: number): string {
  return at > 0 ? item.replace(/^and /, '') : item;
}

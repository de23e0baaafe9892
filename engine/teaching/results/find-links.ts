// Finds hand-in links in pasted text, as mail and chat leave them.

import { ok, type Result } from '../../result';
import { MAX_CODE_LENGTH, type PackedFault } from '../../formats/packed-link';
import { type Frame, parseResultsCode } from './bundle';
import type { SentHandIn } from './hand-in-link';

/** Where mail has wrapped a line, with the quote marks of the next. */
const WRAP = String.raw`=?[ \t]*\n[> \t]*`;
/** One mail scanner writes a slash as an underscore. */
const PATH = new RegExp(
  Array.from('class/results/', (sign) => (sign === '/' ? '[/_]' : sign)).join(`(?:${WRAP})?`),
  'g',
);
/** The code, and what follows it on the next lines, which may be the rest of it. */
const PIECES = new RegExp(String.raw`^[\w-]*(?:${WRAP}[\w-]+){0,30}`);
/** What sticks to a code's end: the next link, or marks of emphasis. A code ends in hexadecimal. */
const STUCK_ON = /(?:https?|[_-]{1,3})$/;

/** One hand-in. A link that holds several is found once for each. */
export interface FoundLink {
  /** From 1. */
  readonly line: number;
  readonly code: string;
  readonly read: Result<SentHandIn, PackedFault>;
  readonly frame?: Frame | undefined;
}

type Found = [FoundLink, ...FoundLink[]];

/** Each link once, in the order of the text. */
export function findHandInLinks(pasted: string): FoundLink[] {
  const text = unescaped(pasted).replace(/\r\n?/g, '\n');
  const found = new Map<string, FoundLink[]>();
  let [line, counted] = [1, 0];
  for (const { 0: path, index } of text.matchAll(PATH)) {
    line += text.slice(counted, index).split('\n').length - 1;
    counted = index;
    const start = index + path.length;
    const links = linksAt(text.slice(start, start + MAX_CODE_LENGTH), line);
    if (!found.has(links[0].code)) found.set(links[0].code, links);
  }
  const links = [...found.values()].flat();
  const whole = links.filter(({ read }) => read.ok);
  return links.filter((link) => link.read.ok || !whole.some((other) => isShortFor(link, other)));
}

/** The link that `text` begins with, from its code on. */
export function linksAt(text: string, line = 1): Found {
  const pieces = (PIECES.exec(text)?.[0] ?? '').split(new RegExp(WRAP));
  const readUpTo = (count: number): Found => {
    const code = pieces.slice(0, count).join('').replace(STUCK_ON, '');
    const parcel = parseResultsCode(code);
    if (!parcel.ok) return [{ line, code, read: parcel }];
    const { handIns, frame } = parcel.value;
    return handIns.map((sent) => ({
      line,
      code,
      read: ok(sent),
      ...(frame && { frame }),
    })) as Found;
  };
  // The checksum tells where the code ends.
  for (let count = 1; count <= pieces.length; count++) {
    const found = readUpTo(count);
    const [{ read }] = found;
    if (read.ok || read.error !== 'broken') return found;
  }
  return readUpTo(1);
}

/** A mail scanner puts the link in its own, percent-encoded, and a second scanner does it again. */
function unescaped(text: string): string {
  return text.replace(/%(?:25)*([2-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** Mail may show a link shortened, beside the whole of it. */
function isShortFor(cut: FoundLink, whole: FoundLink): boolean {
  return (
    Math.abs(whole.line - cut.line) <= 1 && cut.code.length > 8 && whole.code.startsWith(cut.code)
  );
}

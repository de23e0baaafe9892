// Valid YAML that isn't what its author meant: a `#` or a comma has cut an unquoted text.

import { type Document, isPair, isScalar, type Scalar, visit } from 'yaml';

export interface Cut {
  readonly node: Scalar;
  readonly message: string;
}

const TEXT_FIELDS = new Set([
  ...['title', 'summary', 'intro', 'name', 'description', 'text', 'refusal'],
  ...['asks', 'opens', 'hint', 'appears', 'warnings'],
]);
/** Under these, the author names the fields, and each is a text. */
const TEXT_TABLES = new Set(['scenery', 'replies']);

const CLOSED = /[.!?…]['"’”)]*$/;

const CUT_BY_HASH =
  'A # cuts this text short. Put quotes around the text, or a space after the # of a comment.';
const MAYBE_CUT =
  'The player won’t see the # or what follows it. Put quotes around the text, ' +
  'or give a comment a line of its own.';
const CUT_IN_LIST =
  'Inside [ ], a comma starts a new item, and so splits this text. Put quotes around each text.';

/** A doubtful text may be as its author meant. It is only warned of, so the story still loads. */
export function cutTexts(document: Document, source: string): { certain: Cut[]; doubtful: Cut[] } {
  const certain: Cut[] = [];
  const doubtful: Cut[] = [];
  const comment = /[ \t]+#([ \t]*)(\S)/y;
  visit(document, {
    Scalar(role, node, ancestors) {
      if (role === 'key' || !isPlain(node) || !node.range) return;
      comment.lastIndex = node.range[1];
      const [, gap, first] = comment.exec(source) ?? [];
      if (!first || !holdsText(ancestors)) return;
      const looksWhole = CLOSED.test(node.source) && !/\d/.test(first);
      if (!gap) certain.push({ node, message: CUT_BY_HASH });
      else if (!looksWhole) doubtful.push({ node, message: MAYBE_CUT });
    },
    Seq(_, { flow, items }, ancestors) {
      if (!flow || !holdsText(ancestors)) return;
      const rest = items.find((item, at) => continues(items[at - 1], item));
      if (isPlain(rest)) certain.push({ node: rest, message: CUT_IN_LIST });
    },
    Map(_, { flow, items }) {
      const stray = flow && items.length > 1 && items.find(({ value }) => value === null)?.key;
      if (!isPlain(stray)) return;
      const message =
        `"${stray.source}" has no value. Inside { }, a comma starts a new field. ` +
        'Put quotes around a text that holds one, or [brackets] around a list.';
      certain.push({ node: stray, message });
    },
  });
  return { certain, doubtful };
}

function isPlain(node: unknown): node is Scalar.Parsed {
  return isScalar(node) && node.type === 'PLAIN';
}

function continues(before: unknown, item: unknown): boolean {
  return (
    isPlain(before) && isPlain(item) && !CLOSED.test(before.source) && /^\p{Ll}/u.test(item.source)
  );
}

function holdsText(ancestors: readonly unknown[]): boolean {
  const fields = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? key.toString() : ''));
  const [, , table = '', ...within] = fields;
  return TEXT_FIELDS.has(fields.at(-1) ?? '') || (TEXT_TABLES.has(table) && within.length === 1);
}

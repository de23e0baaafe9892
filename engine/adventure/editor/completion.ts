// What can be typed at a place in a story file, and how far in. Both go by indentation, since a file
// that is being typed seldom parses.

import { storyJsonSchema } from '../story-file/schema';

export interface Suggestion {
  readonly label: string;
  readonly isKey: boolean;
  /** Of a key whose value is more fields, which go on the next line. */
  readonly isHeading?: boolean;
  readonly about?: string | undefined;
}

interface Node {
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Node>>;
  readonly additionalProperties?: Node | boolean;
  readonly items?: Node;
  readonly anyOf?: readonly Node[];
  readonly enum?: readonly unknown[];
  readonly type?: string;
}

const SCHEMA: Node = storyJsonSchema();
const KEY = /^(\s*(?:- )?)(?!- )([^\s:#{][^:#]*):/;
/** The fields whose values are ids, by the section that defines them. */
const REFERENCES = {
  rooms: 'start to in north east south west',
  things: 'on with spends gives reveals holds key carrying without thing wearing',
  endings: 'ends onPassing onStaying',
  flags: 'if unless sets clears of',
  counters: 'resets',
};

/** The fields whose keys are ids, likewise. */
const KEYED = { counters: 'adds atLeast atMost', things: 'moves', flags: 'score' };

/** `before` is the text up to the start of the word that is being typed. */
export function suggestionsAt(text: string, before: string): Suggestion[] {
  const lines = before.split('\n');
  const line = lines.pop() ?? '';
  const [, lead = /^\s*(?:- )?/.exec(line)?.[0] ?? '', own] = KEY.exec(line) ?? [];
  const braces = bracesIn(line.slice(lead.length + (own ? own.length + 1 : 0)));
  const path = [...parentsOf(lines, lead.length), ...(own ? [own] : []), ...braces.keys];
  if (braces.isKeyDue ?? line === lead) {
    const fields = nodesAt(path).flatMap(({ properties = {} }) => Object.entries(properties));
    const named = [...new Map(fields)].map(([label, node]) => ({
      label,
      isKey: true,
      isHeading: node.type === 'object' && braces.isKeyDue === undefined,
      about: node.description,
    }));
    // A thing may itself be called `moves`, and then has fields.
    const field = named.length > 0 ? '' : (path.at(-1) ?? '');
    const ids = [...(field === 'moves' ? ['player'] : []), ...idsIn(sectionOf(field, KEYED), text)];
    return [...named, ...[...new Set(ids)].map((label) => ({ label, isKey: true }))];
  }
  if (!/:\s*(?:\[[^\]]*)?$/.test(line)) return [];
  const fixed = nodesAt(path).flatMap(
    (node) => node.enum ?? (node.type === 'boolean' ? [true] : []),
  );
  const labels = [...fixed.map(String), ...idsFor(path, text)];
  return [...new Set(labels)].map((label) => ({ label, isKey: false }));
}

/** Within braces, the key that was last typed in each that is still open, and whether one is due. */
function bracesIn(text: string): { keys: string[]; isKeyDue?: boolean } {
  const open: (string | undefined)[] = [];
  const marks = /(?<=[:,[] *)(?:"[^"]*"|'[^']*')|\[[^\]{]*|([\p{L}\p{N}_-]+):|[{},]/gu;
  for (const [mark, key] of text.matchAll(marks)) {
    if (mark === '{') open.push(undefined);
    else if (mark === '}') open.pop();
    else if (open.length > 0 && mark === ',') open[open.length - 1] = undefined;
    else if (open.length > 0 && key) open[open.length - 1] ??= key;
  }
  const isKeyDue = open.length > 0 ? !open.at(-1) && /[{,]\s*$/.test(text) : undefined;
  return { keys: open.flatMap((key) => key ?? []), isKeyDue };
}

function parentsOf(lines: readonly string[], indent: number): string[] {
  const path: string[] = [];
  for (const line of [...lines].reverse()) {
    const [, lead, key] = KEY.exec(line) ?? [];
    if (lead === undefined || key === undefined || lead.length >= indent) continue;
    path.unshift(key);
    indent = lead.length;
  }
  return path;
}

function formsOf(node: Node): Node[] {
  return [node, ...[node.anyOf ?? [], node.items ?? []].flat().flatMap(formsOf)];
}

function nodesAt(path: readonly string[]): Node[] {
  return path.reduce(
    (nodes, key) =>
      nodes.flatMap(({ properties, additionalProperties }) => {
        const next =
          properties && Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
        return typeof next === 'object' ? formsOf(next) : [];
      }),
    [SCHEMA],
  );
}

function sectionOf(field: string, sections: Record<string, string>): string | undefined {
  return Object.entries(sections).find(([, fields]) => fields.split(' ').includes(field))?.[0];
}

function idsFor(path: readonly string[], text: string): string[] {
  const [field = '', parent = ''] = [...path].reverse();
  if (parent === 'moves' && path[path.length - 3] !== 'things')
    return [...idsIn('rooms', text), ...(field === 'player' ? [] : ['here'])];
  return idsIn(sectionOf(field, REFERENCES), text);
}

function idsIn(section: string | undefined, text: string): string[] {
  if (section === 'flags') {
    const set = [...text.matchAll(/\bsets: *(\[[^\]]*|[\w-]+)/g)];
    return set.flatMap(([, flags = '']) => flags.match(/[\w-]+/g) ?? []);
  }
  const lines = text.split('\n');
  const start = lines.findIndex((line) => line.startsWith(`${section}:`));
  if (!section || start < 0) return [];
  const keys = lines.slice(start + 1).flatMap((line) => {
    const [, lead, key] = KEY.exec(line) ?? [];
    return lead === undefined || key === undefined ? [] : { lead, key };
  });
  const end = keys.findIndex(({ lead }) => lead === '');
  return keys
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ lead, key }) => (lead === keys[0]?.lead ? key : []));
}

const OPEN_FIELD = /^( *(?:- +)?)[^\s:#{["'-][^:#{[]*: *$/;

/** The indent of what belongs under a field that has no value yet, such as `exits:`. */
export function indentUnder(line: string): number | undefined {
  const lead = OPEN_FIELD.exec(line)?.[1];
  return lead === undefined ? undefined : lead.length + 2;
}

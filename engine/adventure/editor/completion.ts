// What can be typed at a place in a story file, and how far in. Both go by indentation, since a file
// that is being typed seldom parses.

import { storyJsonSchema } from '../story-file/schema';

export interface Suggestion {
  readonly label: string;
  readonly isKey: boolean;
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
const KEY = /^(\s*(?:- )?)([^\s:#{][^:#]*):/;
/** The fields whose values are ids, by the section that defines them. */
const REFERENCES = {
  rooms: 'start to in north east south west',
  things: 'on with spends gives reveals holds key carrying without',
  endings: 'ends onPassing onStaying',
  flags: 'if unless sets of',
};

/** `before` is the text up to the start of the word that is being typed. */
export function suggestionsAt(text: string, before: string): Suggestion[] {
  const lines = before.split('\n');
  const line = lines.pop() ?? '';
  const [, lead = /^\s*(?:- )?/.exec(line)?.[0] ?? '', own] = KEY.exec(line) ?? [];
  const path = [...parentsOf(lines, lead.length), ...(own ? [own] : [])];
  // Within braces, the last key that was typed decides, or else a key is due.
  const braced = /\{([^{}]*)$/.exec(line)?.[1];
  const inner = /(\w+):\s*(?:\[[^\]]*)?$/.exec(braced ?? '')?.[1];
  const isKeyDue = braced === undefined ? line === lead : /(?:^|,)\s*$/.test(braced) && !inner;
  if (isKeyDue) {
    const fields = nodesAt(path).flatMap(({ properties = {} }) => Object.entries(properties));
    return [...new Map(fields)].map(([label, { description }]) => ({
      label,
      isKey: true,
      about: description,
    }));
  }
  if (!/:\s*(?:\[[^\]]*)?$/.test(line)) return [];
  const field = inner ? [...path, inner] : path;
  const fixed = nodesAt(field).flatMap(
    (node) => node.enum ?? (node.type === 'boolean' ? [true] : []),
  );
  const labels = [...fixed.map(String), ...idsFor(field.at(-1) ?? '', text)];
  return [...new Set(labels)].map((label) => ({ label, isKey: false }));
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

function idsFor(field: string, text: string): string[] {
  const [section] =
    Object.entries(REFERENCES).find(([, fields]) => fields.split(' ').includes(field)) ?? [];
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

import {
  CST,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { fail, ok, type Result } from '../../result';
import { type Cut, cutTexts } from './cut-texts';
import { type Fault, MAX_STORY_BYTES, type Path, TOO_LARGE } from './faults';
import { syntaxFault } from './syntax-fault';

// Every runtime has it, but the engine is compiled without their types.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const NOT_UTF8 = 'This is not UTF-8 text. Save the story as plain text in UTF-8.';
/** Reading costs by the piece more than by the byte. A story of 35 rooms has some 4,000. */
const MAX_PIECES = 50_000;
const MAX_NESTING = 40;
const TOO_DEEP = 'This is nested too deeply to be a story.';

export interface Source {
  readonly data: unknown;
  /** The line of this place, or of the nearest one around it that the file has. */
  readonly lineOf: (path: Path) => number;
  readonly warnings: readonly Fault[];
}

export function readYaml(original: string): Result<Source, Fault[]> {
  if (
    original.length > MAX_STORY_BYTES ||
    new TextEncoder().encode(original).length > MAX_STORY_BYTES
  ) {
    return fail([{ line: 1, message: TOO_LARGE }]);
  }
  const text = original.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const unreadable = textFault(text) ?? sizeFault(text);
  if (unreadable) return fail([unreadable]);

  const lineCounter = new LineCounter();
  // The library compares every pair of keys, so repeats are found here instead.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') {
    return fail([{ line: lineAt(error.pos[0]), message: TOO_DEEP }]);
  }
  const faultOf = ({ node, message }: Cut): Fault => ({
    line: lineAt(node.range?.[0]),
    message: printable(message),
  });
  const { certain, doubtful } = cutTexts(document, text);
  const cuts = certain.map(faultOf);
  if (error) {
    const fault = syntaxFault(error, document, text, lineAt);
    // A cut can cause the error, as when a # hides a closing brace.
    return fail([cuts.find(({ line }) => line <= fault.line) ?? fault]);
  }
  const faults = [...nodeFaults(document, lineAt), ...cuts].sort(
    (one, other) => one.line - other.line,
  );
  if (faults.length > 0) return fail(faults);
  return ok({
    data: document.toJS() as unknown,
    lineOf: (path) => lineAt(offsetOf(document, path)),
    warnings: doubtful.map(faultOf),
  });
}

const TEXT_FAULTS = [
  [/[\0\uFFFD]/, NOT_UTF8],
  [
    /^ *(?:[\w-]+:|-)?[\u00A0\u2000-\u200B]/m,
    'This line has a no-break or other special space. Retype it as a plain one.',
  ],
  [/^```/m, 'This line of backticks is Markdown, not part of the story. Remove it.'],
  [new RegExp(`(?:[[{]\\s*|[-?] +){${MAX_NESTING}}[^-]`), TOO_DEEP],
] as const;

function textFault(text: string): Fault | undefined {
  for (const [pattern, message] of TEXT_FAULTS) {
    const at = text.search(pattern);
    if (at >= 0) return { line: text.slice(0, at).split('\n').length, message };
  }
  return undefined;
}

/** Counts the pieces with the lexer alone, which is quick and can stop early. */
function sizeFault(text: string): Fault | undefined {
  let [pieces, line] = [0, 1];
  for (const token of new Lexer().lex(text)) {
    const type = CST.tokenType(token);
    if (type !== 'space' && type !== 'scalar') pieces++;
    if (type === 'double-quoted-scalar') pieces += token.split('\\').length - 1;
    if (pieces > MAX_PIECES) {
      const most = MAX_PIECES.toLocaleString('en');
      return {
        line,
        message: `A story file can hold ${most} names, values, lines and marks at most.`,
      };
    }
    if (token.includes('\n')) line += token.split('\n').length - 1;
  }
  return undefined;
}

function nodeFaults(document: Document, lineAt: (offset?: number) => number): Fault[] {
  const faults: Fault[] = [];
  const report = (node: unknown, message: string): void => {
    faults.push({ line: lineAt(isNode(node) ? node.range?.[0] : 0), message });
  };
  visit(document, {
    Alias(_, node) {
      report(node, 'A story can’t use YAML aliases (*name). Write the text out, or quote it.');
      return visit.BREAK;
    },
    Map(_, map) {
      const seen = new Set<string>();
      for (const { key } of map.items) {
        const name = isScalar(key) ? String(key.value) : undefined;
        if (name === undefined || name === '__proto__') report(key, 'This can’t be a name.');
        else if (seen.has(name)) report(key, `"${printable(name)}" is given twice.`);
        else seen.add(name);
      }
    },
    Scalar(_, node) {
      // A title such as 1984 is text too.
      if (typeof node.value === 'number') node.value = node.source;
      if (typeof node.value === 'string' && node.value !== printable(node.value)) {
        report(node, 'This text holds a control character.');
      }
    },
  });
  return faults;
}

function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    const item: unknown = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
    const marker = pair?.key ?? item;
    if (!isNode(marker)) break;
    offset = marker.range?.[0];
    node = pair ? pair.value : item;
  }
  return offset;
}

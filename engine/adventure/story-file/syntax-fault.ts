import { type Document, isCollection, isScalar, visit, type YAMLError } from 'yaml';
import type { Fault } from './faults';

const QUOTE_COLON = 'Put quotes around a text that holds ": ".';
const MISALIGNED = /same column|Sequence item without -|block sequence may not be used/;
const NOT_A_FIELD = /^Implicit (?:map )?keys need/;
const UNCLOSED = /^Flow (?:map|sequence) .*end with a ([}\]])|^Missing closing (["'])/;
const OPENERS: Readonly<Record<string, string>> = { '}': '{', ']': '[' };
/** A field or item whose value begins with a sign that means something to YAML. */
const SIGN_FIRST =
  /^\s*(?:(?:- +)?[^\s:#{["'][^:]*:|-) +([*@`%,]|[-?](?= )|[>|](?![-+\d]*\s*(?:#|$))|\[(?=[^\]]*\] *\w)|\{(?=[^:}]*\} *\w))/;
const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  BLOCK_IN_FLOW: `Inside { } or [ ], a comma is missing, or a text holds a colon. ${QUOTE_COLON}`,
  BAD_DQ_ESCAPE: 'Inside double quotes, write a backslash twice.',
  MULTIPLE_DOCS: 'A line of --- or ... ends the story. Remove it.',
};

/** Says in an author's terms what most likely led to the first of the library's errors. */
export function syntaxFault(
  error: YAMLError,
  document: Document,
  text: string,
  lineAt: (offset: number) => number,
): Fault {
  const [start] = error.pos;
  const line = lineAt(start);
  const fault = (message: string): Fault => ({ line, message });
  if (MISALIGNED.test(error.message)) {
    return fault('This line is indented unlike its neighbours. Line it up with them.');
  }
  const written = text.split('\n')[line - 1] ?? '';
  if (NOT_A_FIELD.test(error.message)) return fault(adviceOnStrayLine(written.trim()));
  const [, bracket, mark] = UNCLOSED.exec(error.message) ?? [];
  const closer = bracket ?? mark;
  if (closer) {
    const opener = OPENERS[closer] ?? closer;
    return {
      line: lineAt(openingOf(document, text, opener, start)),
      message: `A ${opener} on this line is never closed. Add a ${closer} where it should end.`,
    };
  }
  // Within braces, the error comes after the starred word.
  const afterStar = /[:,[] *\*\S*\s*$/.test(text.slice(Math.max(0, start - 80), start));
  const sign = afterStar ? '*' : SIGN_FIRST.exec(written)?.[1];
  if (sign) return fault(`This text begins with ${sign}. Put quotes around all of it.`);
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY') {
    // A line that is deeper than the one above is read as more of that line's value.
    const runOn = document.errors.find(
      ({ code, pos }) => code === 'MULTILINE_IMPLICIT_KEY' && pos[0] === start,
    );
    if (!runOn) return fault(`This line has a second colon. ${QUOTE_COLON}`);
    return fault(
      `This line is indented less than line ${lineAt(runOn.pos[1])}. Line them up. ` +
        'If they are one text, put quotes around it.',
    );
  }
  const quote = text.slice(0, start).trimEnd().at(-1);
  if (error.message.endsWith('at node end') && (quote === '"' || quote === "'")) {
    const others = quote === '"' ? 'single' : 'double';
    return fault(
      `This text goes on after its closing quotation mark. Put ${others} quotes around all of it.`,
    );
  }
  if (/^Unexpected flow-(?:map|seq)-end/.test(error.message)) {
    return fault(`This line has a ${text.charAt(start)} that closes nothing. Remove it.`);
  }
  return fault(ADVICE[error.code] ?? `This is not valid YAML: ${error.message}.`);
}

function adviceOnStrayLine(written: string): string {
  const [, field] = /^(?:- +)?([\w-]+):\S/.exec(written) ?? [];
  if (field) return `Put a space after the colon of "${field}:".`;
  if (/^[\w-]+$/.test(written)) {
    return `"${written}" is not a whole field. Add a colon, a space and its value.`;
  }
  return (
    'This line has no field. If it is one, put a colon after its name. For a text of several ' +
    'paragraphs, write | after the text’s colon, and indent each paragraph on a line below it.'
  );
}

/** The library reports where it gave up, which can be many lines after the opening sign. */
function openingOf(document: Document, text: string, opener: string, end: number): number {
  let opening = end;
  visit(document, (_, node) => {
    const range = (isCollection(node) || isScalar(node)) && node.range;
    if (!range || range[1] !== end || text[range[0]] !== opener) return undefined;
    opening = range[0];
    return visit.BREAK;
  });
  return opening;
}

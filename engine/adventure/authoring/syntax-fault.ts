import type { YAMLError } from 'yaml';
import type { Fault } from './faults';

const QUOTE_COLON = 'Put quotes around a text that holds ": ".';
const MISALIGNED = /same column|Sequence item without -|block sequence may not be used/;

/** Says in an author's terms what most likely led to the first of the library's errors. */
export function syntaxFault(
  error: YAMLError,
  later: readonly YAMLError[],
  text: string,
  lineAt: (offset: number) => number,
): Fault {
  const [start] = error.pos;
  const line = lineAt(start);
  const fault = (message: string): Fault => ({ line, message });
  if (MISALIGNED.test(error.message)) {
    return fault('This line is indented unlike its neighbours. Line it up with them.');
  }
  if (error.code === 'BLOCK_AS_IMPLICIT_KEY') {
    // A line that is deeper than the one above is read as more of that line's value.
    const runOn = later.find(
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
  return fault(`This is not valid YAML: ${error.message}.`);
}

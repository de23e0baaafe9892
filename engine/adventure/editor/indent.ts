const OPEN_FIELD = /^( *(?:- +)?)[^\s:#{["'-][^:#{[]*: *$/;

/** The indent of what belongs under a field that has no value yet, such as `exits:`. */
export function indentUnder(line: string): number | undefined {
  const lead = OPEN_FIELD.exec(line)?.[1];
  return lead === undefined ? undefined : lead.length + 2;
}

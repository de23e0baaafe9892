import type * as z from 'zod/mini';
import { type PathFault, type Path, suggest } from './faults';
import { STORY_VERSION } from './schema';

type Issue = z.core.$ZodIssue;

const SHAPES: Partial<Record<string, string>> = {
  string: 'text',
  boolean: 'true or false',
  number: 'a number',
  array: 'a list',
  object: 'a set of "name: value" lines',
  record: 'a set of "name: value" lines',
};

/** Says in an author's terms how a file misses the schema. */
export function schemaFaults(issues: readonly Issue[], outer: Path = []): PathFault[] {
  return issues.flatMap((issue) => faultsOf(issue, [...outer, ...issue.path]));
}

function faultsOf(issue: Issue, path: Path): PathFault[] {
  const field = path.filter((key) => typeof key === 'string').at(-1);
  const fault = (fault: string): PathFault[] => [
    { path, message: `${field ? `"${field}"` : 'The story'} ${fault}` },
  ];
  if (issue.code === 'unrecognized_keys') {
    return issue.message
      .split('\n')
      .map((message, at) => ({ path: [...path, issue.keys[at] ?? ''], message }));
  }
  if (field === 'version' && path.length === 1) {
    return fault(`must be 1 to ${STORY_VERSION}, the story formats that this release reads.`);
  }
  if (issue.input === undefined) return fault('is missing.');
  if (issue.input === null) return fault('is empty.');
  switch (issue.code) {
    case 'invalid_type':
      return fault(`must be ${shapeOf(issue)}.`);
    case 'invalid_value': {
      const given = typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input);
      return fault(`can’t be "${given}".${suggest(given, issue.values.map(String))}`);
    }
    case 'invalid_key':
      return schemaFaults(issue.issues, path);
    case 'invalid_union': {
      // The form that the author meant is the one whose outer shape matches.
      const meant = issue.errors.find((form) => !form.some(isWrongShape));
      if (meant) return schemaFaults(meant, path);
      return fault(
        `must be ${issue.errors.flat().filter(isWrongShape).map(shapeOf).join(' or ')}.`,
      );
    }
    default:
      return fault(issue.message);
  }
}

function isWrongShape(issue: Issue): issue is z.core.$ZodIssueInvalidType {
  return issue.code === 'invalid_type' && issue.path.length === 0;
}

function shapeOf({ expected }: z.core.$ZodIssueInvalidType): string {
  return SHAPES[expected] ?? expected;
}

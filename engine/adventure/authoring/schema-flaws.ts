import type * as z from 'zod/mini';
import type { Flaw, Path } from './fault';
import { STORY_VERSION } from './schema';
import { suggest } from './suggest';

type Issue = z.core.$ZodIssue;

const SHAPES: Partial<Record<string, string>> = {
  string: 'text',
  array: 'a list',
  object: 'a set of "name: value" lines',
  record: 'a set of "name: value" lines',
};

/** Says in an author's terms how a file misses the schema. */
export function schemaFlaws(issues: readonly Issue[], outer: Path = []): Flaw[] {
  return issues.flatMap((issue) => flawsOf(issue, [...outer, ...issue.path]));
}

function flawsOf(issue: Issue, path: Path): Flaw[] {
  const field = path.filter((key) => typeof key === 'string').at(-1);
  const flaw = (fault: string): Flaw[] => [
    { path, message: `${field ? `"${field}"` : 'The story'} ${fault}` },
  ];
  if (issue.code === 'unrecognized_keys') {
    return issue.message
      .split('\n')
      .map((message, at) => ({ path: [...path, issue.keys[at] ?? ''], message }));
  }
  if (field === 'version' && path.length === 1) {
    return flaw(`must be ${STORY_VERSION}, the only story format that this release reads.`);
  }
  if (issue.input === undefined) return flaw('is missing.');
  if (issue.input === null) return flaw('is empty.');
  switch (issue.code) {
    case 'invalid_type':
      return flaw(`must be ${shapeOf(issue)}.`);
    case 'invalid_value': {
      const given = typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input);
      return flaw(`can’t be "${given}".${suggest(given, issue.values.map(String))}`);
    }
    case 'invalid_key':
      return schemaFlaws(issue.issues, path);
    case 'invalid_union': {
      // The form that the author meant is the one whose outer shape matches.
      const meant = issue.errors.find((form) => !form.some(isWrongShape));
      if (meant) return schemaFlaws(meant, path);
      return flaw(`must be ${issue.errors.flat().filter(isWrongShape).map(shapeOf).join(' or ')}.`);
    }
    default:
      return flaw(issue.message);
  }
}

function isWrongShape(issue: Issue): issue is z.core.$ZodIssueInvalidType {
  return issue.code === 'invalid_type' && issue.path.length === 0;
}

function shapeOf({ expected }: z.core.$ZodIssueInvalidType): string {
  return SHAPES[expected] ?? expected;
}

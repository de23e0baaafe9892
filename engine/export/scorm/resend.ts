// Moodle posts only the values that differ from those of its last commit, even if that one was
// lost. So a value is sent again by committing a stand-in for it first.

import * as z from 'zod/mini';
import type { Format } from '../../formats/format';
import type { Elements } from './report';

/** What has not reached the platform, kept for the pupil's next visit. */
export const UNSENT_SAVE: Format<Elements> = {
  version: 1,
  schema: z.record(z.string(), z.string()),
};

/** Each is valid, and does no harm if the connection ends before the real value follows it. */
export function standInsFor(elements: Elements): Elements {
  return Object.fromEntries(
    Object.entries(elements).map(([name, value]) => [name, standInFor(name, value)]),
  );
}

function standInFor(name: string, value: string): string {
  const other = (first: string, second: string): string => (value === first ? second : first);
  switch (name.split('.').at(-1)) {
    case 'raw':
    case 'min':
    case 'max':
      // Moodle compares scores as numbers.
      return Math.abs(Number(value) - 0.01).toFixed(2);
    case 'lesson_status':
      return other('incomplete', 'browsed');
    case 'exit':
      return other('suspend', '');
    case 'suspend_data':
      // A link's code is read without such an ending.
      return `${value}.`;
    case 'type':
      return 'performance';
    case 'result':
      return 'neutral';
    default:
      return other('-', '--');
  }
}

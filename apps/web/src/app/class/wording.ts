import type { CsvLabels } from '@engine/class/grid';
import type { Question } from '../ui/confirm';

export const LABELS: CsvLabels = {
  headings: ['Pupil', 'Attempt', 'Activity', 'Right first time', 'Words asked'],
  activities: { practice: 'Practice', twogg: 'TWoGG', wordle: 'Wordle' },
  marks: { right: 'right', mended: 'right later', missed: 'missed' },
};

export function removalQuestion(name: string): Question {
  return {
    question: `Remove this hand-in by “${name}”?`,
    detail: 'Its link can add it again.',
    yes: 'Remove',
  };
}

export function clearingQuestion(list: string): Question {
  return {
    question: `Clear all hand-ins for “${list}”?`,
    detail: 'The list stays. Only the pupils’ links can bring the results back.',
    yes: 'Clear them all',
  };
}

export function csvName(list: string): string {
  return `${list} results.csv`;
}

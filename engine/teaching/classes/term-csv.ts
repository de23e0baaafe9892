// The term for a spreadsheet: a row for each pupil, and two columns for each week.

import { type Delimiter, toCsv } from '../results/csv';
import { isOwed, type Miss, missesOf, type Term } from './term';

export interface TermLabels {
  /** Of the pupil, the group, the weeks done, those not done, the share right and the missed words. */
  readonly headings: readonly [string, string, string, string, string, string];
  readonly right: (week: string) => string;
  readonly asked: (week: string) => string;
}

/** The weeks come last, so that another week moves no column. A week with no result is left empty. */
export function termCsv({ weeks, rows }: Term, labels: TermLabels, delimiter: Delimiter): string {
  const table = [
    [...labels.headings, ...weeks.flatMap((week) => [labels.right(week), labels.asked(week)])],
    ...rows.map((row) => [
      row.pupil.name,
      row.pupil.group,
      row.cells.filter(({ best }) => best).length,
      row.cells.filter(isOwed).length,
      row.percent ?? '',
      missesOf(row).map(missText).join(', '),
      ...row.cells.flatMap(({ best }) => [best?.right ?? '', best?.asked ?? '']),
    ]),
  ];
  return toCsv(table, delimiter);
}

function missText({ written, typed }: Miss): string {
  return typed.length > 0 ? `${written} (${typed.join(' / ')})` : written;
}

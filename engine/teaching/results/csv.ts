// The grid for a spreadsheet. Sheets and scripts that read it rely on the places of the first five
// columns and of the words' marks, so whatever is added goes after those.

import Papa from 'papaparse';
import { parseLanguage } from '../../lists/reader/options';
import type { Activity } from '../../lists/score';
import type { Prompt, Step } from '../../task';
import type { Column, Grid, Row, Tally } from './grid';
import type { Mark } from './hand-in-link';

export interface CsvLabels {
  /** Of the pupil, the attempt, the activity, the words right and the words asked. */
  readonly headings: readonly [string, string, string, string, string];
  /** Of the step, the prompt, whether those are what is set, and the list's part. */
  readonly taskHeadings: readonly [string, string, string, string];
  readonly typedHeading: (written: string) => string;
  readonly misspellings: string;
  readonly activities: Readonly<Record<Activity, string>>;
  readonly marks: Readonly<Record<Mark, string>>;
  readonly steps: Readonly<Record<Step, string>>;
  readonly prompts: Readonly<Record<Prompt, string>>;
  readonly yes: string;
  readonly no: string;
}

type Cell = string | number;
export type Delimiter = ',' | ';';

/**
 * The list separator of Windows for a locale, at which Excel splits a CSV. It is a semicolon beside a
 * decimal comma, but also beside the decimal point of Switzerland and of most of Latin America.
 */
export function delimiterFor(locale: string): Delimiter {
  const tag = parseLanguage(locale);
  if (!tag.ok) return ',';
  const { language, region = '' } = new Intl.Locale(tag.value).maximize();
  if (['CH', 'LI'].includes(region)) return ';';
  if (language === 'es') return ['MX', 'US'].includes(region) ? ',' : ';';
  return (0.5).toLocaleString(tag.value).includes(',') ? ';' : ',';
}

/** For Excel: it needs the byte-order mark for accents, and would take a score of 7/10 for a date. */
export function toCsv(table: Cell[][], delimiter: Delimiter): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return Papa.BYTE_ORDER_MARK + Papa.unparse(table, { delimiter, quotes, escapeFormulae: true });
}

export function csvOf({ columns, rows }: Grid, labels: CsvLabels, delimiter: Delimiter): string {
  const typedColumns = columns.filter(({ word }) => rows.some(({ typed }) => typed.has(word)));
  const headings = [
    ...labels.headings,
    ...columns.map(({ written }) => written),
    ...labels.taskHeadings,
  ];
  const table = [
    [...headings, ...typedColumns.map(({ written }) => labels.typedHeading(written))],
    ...rows.map((row) => [
      ...scoreCells(row, columns, labels),
      ...taskCells(row, labels),
      ...typedColumns.map(({ word }) => row.typed.get(word) ?? ''),
    ]),
  ];
  // At the foot of the typed answers, with its label beside them, where it is taken for no pupil.
  if (columns.some(({ misspellings }) => misspellings.length > 0)) {
    table.push([
      ...headings.slice(1).map(() => ''),
      labels.misspellings,
      ...typedColumns.map(({ misspellings }) => misspellings.map(tallyText).join(', ')),
    ]);
  }
  return toCsv(table, delimiter);
}

function scoreCells(row: Row, columns: readonly Column[], labels: CsvLabels): Cell[] {
  const { handIn, attempt, right, asked } = row;
  const marks = columns.map(({ word }) => row.marks.get(word));
  return [
    handIn.name,
    attempt,
    labels.activities[handIn.activity],
    right,
    asked,
    ...marks.map((mark) => (mark ? labels.marks[mark] : '')),
  ];
}

function taskCells({ handIn: { task, part }, isAsSet }: Row, labels: CsvLabels): Cell[] {
  return [
    task?.step ? labels.steps[task.step] : '',
    task?.prompt ? labels.prompts[task.prompt] : '',
    isAsSet === undefined ? '' : labels[isAsSet ? 'yes' : 'no'],
    part?.number ?? '',
  ];
}

function tallyText({ text, pupils }: Tally): string {
  return `${text} (${pupils})`;
}

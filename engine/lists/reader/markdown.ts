// A Markdown table, whose header is the row over its rule.

import { tableUnder } from './header';
import type { Skip } from './report';
import { isFilled, type Row, type Table } from './table';
import { tidy, unquoted } from './tidy';

export function markdownTable(lines: readonly string[]): Table | undefined {
  const rule = lines.findIndex(isRule);
  if (rule < 1) return undefined;
  const header = rowOf(lines[rule - 1] ?? '', rule);
  const rows: Row[] = [];
  const outside: Skip[] = [];
  for (const [at, text] of lines.entries()) {
    const line = at + 1;
    if (text.trim() === '' || isRule(text) || line === header.line) continue;
    if (!text.includes('|')) outside.push({ line, text, cause: { code: 'outside-table' } });
    else if (isRule(lines[at + 1] ?? '')) outside.push({ line, text, cause: { code: 'heading' } });
    else rows.push(rowOf(text, line));
  }
  const table = tableUnder(header, rows.filter(isFilled));
  return {
    ...table,
    notes: [{ code: 'format', format: 'markdown' }, ...table.notes],
    skipped: [...outside, ...table.skipped],
  };
}

function isRule(text: string): boolean {
  return /^[\s|:-]+$/.test(text) && text.includes('|') && text.includes('--');
}

function rowOf(text: string, line: number): Row {
  const cells = text
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/);
  return { line, cells: cells.map((cell) => unquoted(tidy(cell.replaceAll('\\|', '|')))) };
}

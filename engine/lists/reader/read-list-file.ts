import { fail, ok } from '../../result';
import { decode } from '../../words/decode';
import { kindOfBytes } from './kind';
import { MAX_LIST_BYTES } from './limits';
import type { ReadOptions } from './options';
import type { ParsedList, Reading } from './parsed-list';
import { countSpaced, shareOf } from './prose';
import { readRows, readText } from './read-list';
import type { Note } from './report';
import { openWorkbook, type Sheet, type Workbook } from './workbook';

/** Gives the rows of a workbook's sheet, counted from 1. The caller loads its library on demand. */
export type ReadSheet = (
  workbook: ArrayBuffer,
  sheet: number,
) => Promise<readonly (readonly unknown[])[]>;

export async function readListFile(
  bytes: Uint8Array,
  readSheet: ReadSheet,
  options: ReadOptions = {},
): Promise<Reading> {
  if (bytes.length > MAX_LIST_BYTES) return fail({ code: 'too-large' });
  const kind = kindOfBytes(bytes);
  if (kind === 'workbook') return readWorkbook(bytes, readSheet, options);
  if (kind) return fail({ code: 'other-kind', kind });
  const decoded = decode(bytes, options.encoding);
  if (!decoded.ok) return decoded;
  const { text, encoding } = decoded.value;
  const list = readText(text, options);
  return list.ok ? ok(noting([{ code: 'encoding', encoding }], list.value)) : list;
}

async function readWorkbook(
  bytes: Uint8Array,
  readSheet: ReadSheet,
  options: ReadOptions,
): Promise<Reading> {
  const opened = openWorkbook(bytes);
  if (!opened.ok) return opened;
  const workbook = opened.value;
  const wanted = options.sheet?.trim().toLowerCase();
  const sheets = workbook.sheets.filter(
    ({ name }) => !wanted || name.trim().toLowerCase() === wanted,
  );
  if (options.sheet && sheets.length === 0) {
    return fail({
      code: 'no-sheet',
      given: options.sheet,
      sheets: workbook.sheets.map(({ name }) => name),
    });
  }
  const names = [...workbook.programWords, ...workbook.sheets.map(({ name }) => name)];
  let best: Reading | undefined;
  for (const sheet of sheets) {
    const rows = await readSheet(workbook.bytes.slice().buffer, sheet.number).catch(
      () => undefined,
    );
    const list: Reading = rows
      ? readRows(rows, options, names)
      : fail({ code: 'damaged-workbook' });
    if (!list.ok) {
      // A list that is too long must not give way to a shorter one.
      if (list.error.code === 'too-many-words') return list;
      if (!best || (!best.ok && best.error.code === 'empty')) best = list;
      continue;
    }
    const reading = ok(fromSheet(list.value, sheet, workbook));
    if (isList(list.value)) return reading;
    if (!best?.ok || best.value.words.length < list.value.words.length) best = reading;
  }
  return best ?? fail({ code: 'damaged-workbook' });
}

/** A cover sheet has a few lines, most of them phrases. */
function isList({ layout, words, skipped, notes }: ParsedList): boolean {
  if (layout.header) return true;
  if (notes.some(({ code }) => code === 'split-at-spaces')) return false;
  const longest = words.length < 5 ? 1 : 2;
  return (
    words.length > 1 + skipped.length &&
    shareOf(words, ({ word }) => countSpaced(word) <= longest) > 0.5
  );
}

function fromSheet(list: ParsedList, { name, hiddenRows }: Sheet, workbook: Workbook): ParsedList {
  const sheets = workbook.sheets.map((sheet) => sheet.name);
  const notes: Note[] = [
    { code: 'sheet', sheet: name, others: sheets.filter((one) => one !== name) },
  ];
  if (workbook.hiddenSheets > 0)
    notes.push({ code: 'hidden-sheets', count: workbook.hiddenSheets });
  if (hiddenRows > 0) notes.push({ code: 'hidden-rows', count: hiddenRows });
  return noting(notes, { ...list, layout: { ...list.layout, sheets, sheet: name } });
}

function noting(first: readonly Note[], list: ParsedList): ParsedList {
  return { ...list, notes: [...first, ...list.notes] };
}

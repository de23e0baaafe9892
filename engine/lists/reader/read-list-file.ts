import type { decode } from '../../decode';
import { fail, ok, type Result } from '../../result';
import { isWorkbook, NOT_TEXT, refusalOfBytes } from './kind';
import { MAX_LIST_BYTES, TOO_LARGE } from './limits';
import type { ParsedList, ReadOptions } from './parsed-list';
import { readRows, readText } from './read-list';
import { DAMAGED, guardWorkbook } from './workbook';

/** The caller gives these, so that it can load each only when a file needs it. */
export interface FileReaders {
  readonly decode: (bytes: Uint8Array) => Promise<ReturnType<typeof decode>>;
  /** Gives the rows of a workbook's first sheet. */
  readonly readSheet: (workbook: ArrayBuffer) => Promise<readonly (readonly unknown[])[]>;
}

const UNDECODED = {
  binary: NOT_TEXT,
  'unknown-encoding':
    'Its letters are in an old encoding that cannot be told for sure. Save it as UTF-8.',
};

export async function readListFile(
  bytes: Uint8Array,
  readers: FileReaders,
  options: ReadOptions = {},
): Promise<Result<ParsedList>> {
  if (bytes.length > MAX_LIST_BYTES) return fail(TOO_LARGE);
  if (isWorkbook(bytes)) return readWorkbook(bytes, readers);
  const refusal = refusalOfBytes(bytes);
  if (refusal) return fail(refusal);
  const decoded = await readers.decode(bytes);
  if (!decoded.ok) return fail(UNDECODED[decoded.error]);
  const list = readText(decoded.value.text, options);
  return list.ok ? noting(`The text is ${decoded.value.encoding}.`, list.value) : list;
}

async function readWorkbook(bytes: Uint8Array, readers: FileReaders): Promise<Result<ParsedList>> {
  const workbook = guardWorkbook(bytes);
  if (!workbook.ok) return workbook;
  const rows = await readers.readSheet(workbook.value.slice().buffer).catch(() => undefined);
  if (!rows) return fail(DAMAGED);
  const list = readRows(rows);
  return list.ok
    ? noting('It is a workbook, and its first sheet is read.', list.value)
    : fail(`${list.error} Only a workbook's first sheet is read.`);
}

function noting(note: string, list: ParsedList): Result<ParsedList> {
  return ok({ ...list, how: [note, ...list.how] });
}

import { fail, type Result } from '../../result';
import { MAX_LIST_BYTES } from './limits';
import { isWorkbook, readList, readRows } from './read-list';
import { noting, type Reading } from './reading';
import { DAMAGED, guardWorkbook } from './workbook';

/** Gives the rows of a workbook's first sheet. */
export type SheetReader = (workbook: ArrayBuffer) => Promise<readonly (readonly unknown[])[]>;

/** Any file. `readSheet` is called only for a workbook, so it can load its library then. */
export async function readListFile(
  bytes: Uint8Array,
  readSheet: SheetReader,
): Promise<Result<Reading>> {
  if (bytes.length > MAX_LIST_BYTES || !isWorkbook(bytes)) return readList(bytes);
  const workbook = guardWorkbook(bytes);
  if (!workbook.ok) return workbook;
  const rows = await readSheet(workbook.value.slice().buffer).catch(() => undefined);
  if (!rows) return fail(DAMAGED);
  const reading = readRows(rows);
  return reading.ok
    ? noting(['It is a workbook, and its first sheet is read.'], reading)
    : fail(`${reading.error} Only a workbook's first sheet is read.`);
}

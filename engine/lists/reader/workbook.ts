// A workbook is a zip, whose headers can claim any size. So it is unpacked here, counting the
// bytes that really come out, and the library is given only those.

import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { fail, ok, type Result } from '../../result';
import { MAX_UNPACKED_BYTES, TOO_LARGE_UNPACKED } from './limits';

export const DAMAGED = 'It is a workbook that cannot be opened. Save it again, as .xlsx or .csv.';

/** Deflate packs about 1,000 to 1 at most, so one step overshoots the limit by a few MB. */
const STEP_BYTES = 4096;
/** The library fills the whole rectangle up to the farthest cell. */
const MAX_CELLS = 10_000_000;
const MAX_ROWS = 1_048_576;
const PLACE = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)/g;

/** The same workbook, stored without compression, if it is within the limits. */
export function guardWorkbook(bytes: Uint8Array): Result<Uint8Array> {
  try {
    const parts = unpack(bytes);
    if (!parts) return fail(TOO_LARGE_UNPACKED);
    if ([...parts.values()].some(isTooSpread)) {
      return fail('Its cells are spread too far apart. Copy the words into a new workbook.');
    }
    return ok(zipSync(Object.fromEntries(parts), { level: 0, mtime: '2000-01-01' }));
  } catch {
    return fail(DAMAGED);
  }
}

function unpack(bytes: Uint8Array): Map<string, Uint8Array> | undefined {
  const parts = new Map<string, Uint8Array>();
  let size = 0;
  const zip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast && /\.(?:xml|rels)$/.test(file.name)) parts.set(file.name, joined(chunks));
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > MAX_UNPACKED_BYTES) return undefined;
  }
  return parts;
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

function isTooSpread(part: Uint8Array): boolean {
  let rows = 0;
  let columns = 0;
  for (const [, letters = '', row] of strFromU8(part).matchAll(PLACE)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows > MAX_ROWS || rows * columns > MAX_CELLS;
}

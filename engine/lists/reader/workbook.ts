// A workbook is a zip, whose headers can claim any size. So it is unpacked here, counting the
// bytes that really come out, and the library is given only those. It can't tell what is hidden, so that
// is taken out here too.

import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { fail, ok, type Result } from '../../result';
import { MAX_UNPACKED_BYTES } from './limits';
import { withoutMarkup } from './markup';
import type { Fault } from './report';

/** Deflate packs about 1,000 to 1 at most, so one step overshoots the limit by a few MB. */
const STEP_BYTES = 4096;
/** The library fills the whole rectangle up to the farthest cell. */
const MAX_CELLS = 10_000_000;
const MAX_ROWS = 1_048_576;
const PLACE = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)/g;

const ROW = /<((?:\w+:)?row)\b([^<>]*?)(?:\/>|>([^]*?)(?:<\/\1>|$))/g;
/** A cell with a style and no value. */
const BLANK_CELL = /<((?:\w+:)?c)\b[^<>]*?(?:\/>|><\/\1>)/g;
/** Excel heads the list of sheets with `Worksheets`, or `Feuilles de calcul`. */
const PROPERTY_TEXT = /(?<=<vt:lpstr>)[^<]+/g;
/** LibreOffice shows true and false by a number format: `"VRAI";"VRAI";"FAUX"`. */
const WORD_FOR_TRUE = /(?<=formatCode="&quot;)\p{L}+/gu;

export interface Sheet {
  readonly name: string;
  /** Its place among all sheets, from 1. */
  readonly number: number;
  readonly hiddenRows: number;
}

export interface Workbook {
  /** Stored without compression, and without hidden or blank rows. */
  readonly bytes: Uint8Array;
  /** The visible ones. */
  readonly sheets: readonly Sheet[];
  readonly hiddenSheets: number;
  /** Texts in the language of the program that saved it: its words for sheets, and for true. */
  readonly programWords: readonly string[];
}

export function openWorkbook(bytes: Uint8Array): Result<Workbook, Fault> {
  try {
    const parts = unpack(bytes);
    if (!parts) return fail({ code: 'too-large-unpacked' });
    const xmlOf = (part: string): string => strFromU8(parts.get(part) ?? new Uint8Array());
    const tagsIn = (part: string, tag: string): string[] =>
      xmlOf(part).match(new RegExp(`<(?:\\w+:)?${tag}\\s(?:"[^"<]*"|[^"<>])*>`, 'g')) ?? [];
    const targets = new Map(
      tagsIn('xl/_rels/workbook.xml.rels', 'Relationship').map((tag) => [
        attribute(tag, 'Id'),
        attribute(tag, 'Target').replace(/^(?:\/?xl\/)?/, 'xl/'),
      ]),
    );
    const all = tagsIn('xl/workbook.xml', 'sheet');
    const sheets: Sheet[] = [];
    const hiddenRowsIn = new Map<string, number>();
    for (const [name, part] of parts) {
      const text = strFromU8(part);
      if (!text.includes('sheetData')) continue;
      const { xml, hiddenRows } = visibleRows(text);
      if (isTooSpread(xml)) return fail({ code: 'too-spread' });
      parts.set(name, strToU8(xml));
      hiddenRowsIn.set(name, hiddenRows);
    }
    for (const [at, tag] of all.entries()) {
      if (/hidden/i.test(attribute(tag, 'state'))) continue;
      const hiddenRows = hiddenRowsIn.get(targets.get(attribute(tag, '\\w+:id')) ?? '') ?? 0;
      sheets.push({ name: withoutMarkup(attribute(tag, 'name')), number: at + 1, hiddenRows });
    }
    const stored = zipSync(Object.fromEntries(parts), { level: 0, mtime: '2000-01-01' });
    const programWords = [
      ...(xmlOf('docProps/app.xml').match(PROPERTY_TEXT) ?? []),
      ...(xmlOf('xl/styles.xml').match(WORD_FOR_TRUE) ?? []),
    ];
    return ok({ bytes: stored, sheets, hiddenSheets: all.length - sheets.length, programWords });
  } catch {
    return fail({ code: 'damaged-workbook' });
  }
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '';
}

function visibleRows(sheet: string): { xml: string; hiddenRows: number } {
  let hiddenRows = 0;
  const xml = sheet.replace(
    ROW,
    (_, tag: string, attributes: string, cells: string | undefined) => {
      // A cell with no address is placed by the ones before it.
      const filled = (cells ?? '').replace(BLANK_CELL, (cell) => (/\sr=/.test(cell) ? '' : cell));
      if (filled.trim() === '') return '';
      if (!/\shidden=["'](?:1|true)/.test(attributes))
        return `<${tag}${attributes}>${filled}</${tag}>`;
      hiddenRows++;
      return '';
    },
  );
  return { xml: xml.replace(/<(?:\w+:)?dimension\s[^<>]*\/>/, ''), hiddenRows };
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

function isTooSpread(xml: string): boolean {
  let rows = 0;
  let columns = 0;
  for (const [, letters = '', row] of xml.matchAll(PLACE)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows > MAX_ROWS || rows * columns > MAX_CELLS;
}

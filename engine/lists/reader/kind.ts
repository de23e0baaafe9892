// Names a file that is no word list by its content, since its ending may be wrong or missing.

import { strFromU8 } from 'fflate';
import { filetypename, register } from 'magic-bytes.js';

const COPY = 'Copy the words into a plain text file (.txt), one on each line.';
const RESAVE = 'Save it as .xlsx or .csv.';

const WORKBOOK = 'an Excel workbook';

/** What a file seems to be, and what to do instead. */
type Kind = readonly [name: string, advice: string];

/** Not every type that the library knows: it takes a list that starts with `BMW` for a bitmap. */
const BY_TYPE: readonly (readonly [readonly string[], ...Kind])[] = [
  [['pdf'], 'a PDF', COPY],
  [['png', 'jpg', 'gif', 'tif', 'tiff', 'webp', 'heif', 'avif'], 'an image', COPY],
  [
    ['doc'],
    'an old Office file (.xls or .doc), or one with a password',
    'Save it as .xlsx, .csv or .txt, with no password.',
  ],
  [['gz', '7z', 'rar'], 'a compressed archive', 'Unpack it first.'],
  [['utf-32'], 'UTF-32 text', 'Save it as UTF-8.'],
  [['zip'], 'a zip archive, or a damaged workbook', 'Unpack it, or save it again.'],
];

/** These all start as a zip does, which holds the names of its parts unpacked. */
const BY_PART: readonly (readonly [string, ...Kind])[] = [
  ['word/document', 'a Word document (.docx)', COPY],
  ['ppt/presentation', 'a PowerPoint file', COPY],
  ['opendocument.spreadsheet', 'an OpenDocument spreadsheet (.ods)', RESAVE],
  ['opendocument.', 'an OpenDocument file', COPY],
  ['Index/Document.iwa', 'a Numbers or Pages file', 'Export it as .xlsx, .csv or plain text.'],
  ['xl/workbook.bin', 'a binary workbook (.xlsb)', RESAVE],
  ['xl/workbook.xml', WORKBOOK, 'Save it as .csv.'],
];

register('utf-32', ['0xFF', '0xFE', '0x00', '0x00']);
register('utf-32', ['0x00', '0x00', '0xFE', '0xFF']);

export const NOT_TEXT = refusal(['a binary file, not text', COPY]);

export function isWorkbook(bytes: Uint8Array): boolean {
  return kindOf(bytes)?.[0] === WORKBOOK;
}

export function refusalOfBytes(bytes: Uint8Array): string | undefined {
  const kind = kindOf(bytes);
  return kind && refusal(kind);
}

export function refusalOfText(text: string): string | undefined {
  const start = text.trimStart().slice(0, 200);
  if (start.startsWith('{\\rtf'))
    return refusal(['rich text (.rtf)', 'Save it as plain text (.txt).']);
  if (start.startsWith('<?xml')) return refusal(['an XML file or an HTML page', COPY]);
  if (
    /^<(?:!doctype|!--|(?:html|head|body|meta|div|table|ul|ol|p|h1|title|script)[\s>])/i.test(start)
  ) {
    return refusal(['an HTML page', `${COPY} A link must lead to the file itself.`]);
  }
  return undefined;
}

function kindOf(bytes: Uint8Array): Kind | undefined {
  const types = filetypename(bytes);
  const zip = types.includes('zip') ? strFromU8(bytes, true) : '';
  const found =
    BY_PART.find(([part]) => zip.includes(part)) ??
    BY_TYPE.find(([names]) => names.some((name) => types.includes(name)));
  return found && [found[1], found[2]];
}

function refusal([name, advice]: Kind): string {
  return `It seems to be ${name}. ${advice}`;
}

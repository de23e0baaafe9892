// Names a file that is no word list by its content, since its ending may be wrong or missing.

const COPY = 'Copy the words into a plain text file (.txt), one on each line.';
const RESAVE = 'Save it as .xlsx or .csv.';

const ZIP = 'PK\x03\x04';
const WORKBOOK = 'an Excel workbook';

/** What a file seems to be, and what to do instead. */
type Kind = readonly [name: string, advice: string];

const BY_START: readonly (readonly [readonly string[], ...Kind])[] = [
  [['%PDF-'], 'a PDF', COPY],
  [['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'], 'an image', COPY],
  [
    ['\xd0\xcf\x11\xe0'],
    'an old Office file (.xls or .doc), or one with a password',
    'Save it as .xlsx, .csv or .txt, with no password.',
  ],
  [['\x1f\x8b', '7z\xbc\xaf', 'Rar!\x1a'], 'a compressed archive', 'Unpack it first.'],
  [['\xff\xfe\0\0', '\0\0\xfe\xff'], 'UTF-32 text', 'Save it as UTF-8.'],
];

/** A zip holds the names of its parts unpacked. */
const BY_PART: readonly (readonly [string, ...Kind])[] = [
  ['word/document', 'a Word document (.docx)', COPY],
  ['ppt/presentation', 'a PowerPoint file', COPY],
  ['opendocument.spreadsheet', 'an OpenDocument spreadsheet (.ods)', RESAVE],
  ['opendocument.', 'an OpenDocument file', COPY],
  ['Index/Document.iwa', 'a Numbers or Pages file', 'Export it as .xlsx, .csv or plain text.'],
  ['xl/workbook.bin', 'a binary workbook (.xlsb)', RESAVE],
  ['xl/workbook.xml', WORKBOOK, 'Save it as .csv.'],
];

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
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith(ZIP)) {
    const found = BY_PART.find(([part]) => holds(bytes, part));
    return found
      ? [found[1], found[2]]
      : ['a zip archive, or a damaged workbook', 'Unpack it, or save it again.'];
  }
  if (/^RIFF.{4}WEBP|^\0.{3}ftyp(?:hei|avif)/s.test(start)) return ['an image', COPY];
  const found = BY_START.find(([marks]) => marks.some((mark) => start.startsWith(mark)));
  return found && [found[1], found[2]];
}

function holds(bytes: Uint8Array, text: string): boolean {
  const codes = [...text].map((character) => character.charCodeAt(0));
  const first = text.charCodeAt(0);
  for (let at = bytes.indexOf(first); at >= 0; at = bytes.indexOf(first, at + 1)) {
    if (codes.every((code, offset) => bytes[at + offset] === code)) return true;
  }
  return false;
}

function refusal([name, advice]: Kind): string {
  return `It seems to be ${name}. ${advice}`;
}

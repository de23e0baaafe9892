// Why the list reader refuses a list, in the page's language. "It" is the list.

import {
  MAX_LIST_BYTES,
  MAX_UNPACKED_BYTES,
  MAX_WORDS,
  MEGABYTE,
} from '@engine/lists/reader/limits';
import type { Fault, FileKind } from '@engine/lists/reader/report';
import { formatNumber } from '../ui/format';
import { causeText, named, quoted } from './reader-wording';

export function faultText(fault: Fault): string {
  switch (fault.code) {
    case 'not-in':
      return $localize`It is not ${fault.encoding}:encoding: text at line ${fault.line}:line:. Choose its encoding, or save it as UTF-8.`;
    case 'is-utf-8':
      return $localize`The text is ${'UTF-8'}:encoding:.`;
    case 'damaged-text':
      return $localize`Line ${fault.line}:line: is not UTF-8 text, or has a damaged character. Type it again, and save the file as UTF-8.`;
    case 'too-large':
      return $localize`It is over the limit of ${MAX_LIST_BYTES / MEGABYTE}:size: MB. Split it into smaller lists.`;
    case 'too-large-unpacked':
      return $localize`It unpacks to over the limit of ${MAX_UNPACKED_BYTES / MEGABYTE}:size: MB. Copy the words into a new workbook.`;
    case 'too-many-words':
      return $localize`It is over the limit of ${formatNumber(MAX_WORDS)}:count: words. Split it into smaller lists.`;
    case 'empty':
      return $localize`It is empty. Write one word on each line.`;
    case 'damaged-workbook':
      return $localize`It is a workbook that cannot be opened. Save it again, as .xlsx or .csv.`;
    case 'too-spread':
      return $localize`Its cells are spread too far apart. Copy the words into a new workbook.`;
    case 'json-shape':
      return $localize`It is JSON, but not a list of words. ${jsonAdvice()}:advice:`;
    case 'other-kind':
      return kindText(fault.kind);
    case 'broken-json':
      return fault.line === null
        ? $localize`It looks like JSON, but is broken. Check its commas, quotes and brackets. ${jsonAdvice()}:advice:`
        : $localize`It looks like JSON, but is broken at line ${fault.line}:line:. Check its commas, quotes and brackets. ${jsonAdvice()}:advice:`;
    case 'no-words':
      return $localize`It has no playable word. Line ${fault.example.line}:line:, ${quoted(fault.example.text)}:entry:, was skipped: ${causeText(fault.example.cause)}:reason:. Write one word on each line.`;
    case 'bad-columns':
      return $localize`${quoted(fault.given)}:given: is no choice of columns. Give the words' column and, after a comma, another for the definitions, such as 1,2.`;
    case 'bad-language':
      return $localize`${quoted(fault.given)}:given: is no language tag. Use one such as es, de or pt-BR.`;
    case 'no-column':
      return $localize`It has no column ${quoted(fault.given)}:given:, only ${named(fault.columns)}:columns:.`;
    case 'no-sheet':
      return $localize`It has no visible sheet ${quoted(fault.given)}:given:, only ${named(fault.sheets)}:sheets:.`;
  }
}

function jsonAdvice(): string {
  const [array, object] = ['["otter", "heron"]', '{"word": "otter"}'];
  return $localize`Use an array such as ${array}:array:, or of objects such as ${object}:object:.`;
}

function kindText(kind: FileKind): string {
  switch (kind) {
    case 'pdf':
      return $localize`It seems to be a PDF. Copy the words into a plain text file (.txt), one on each line.`;
    case 'image':
      return $localize`It seems to be an image. Copy the words into a plain text file (.txt), one on each line.`;
    case 'old-office':
      return $localize`It seems to be an old Office file (.xls or .doc), or one with a password. Save it as .xlsx, .csv or .txt, with no password.`;
    case 'archive':
      return $localize`It seems to be a compressed archive. Unpack it first.`;
    case 'utf-32':
      return $localize`It seems to be UTF-32 text. Save it as UTF-8.`;
    case 'zip':
      return $localize`It seems to be a zip archive, or a damaged workbook. Unpack it, or save it again.`;
    case 'docx':
      return $localize`It seems to be a Word document (.docx). Copy the words into a plain text file (.txt), one on each line.`;
    case 'slides':
      return $localize`It seems to be a PowerPoint file. Copy the words into a plain text file (.txt), one on each line.`;
    case 'ods':
      return $localize`It seems to be an OpenDocument spreadsheet (.ods). Save it as .xlsx or .csv.`;
    case 'open-document':
      return $localize`It seems to be an OpenDocument file. Copy the words into a plain text file (.txt), one on each line.`;
    case 'iwork':
      return $localize`It seems to be a Numbers or Pages file. Export it as .xlsx, .csv or plain text.`;
    case 'xlsb':
      return $localize`It seems to be a binary workbook (.xlsb). Save it as .xlsx or .csv.`;
    case 'binary':
      return $localize`It seems to be a binary file, not text. Copy the words into a plain text file (.txt), one on each line.`;
    case 'rtf':
      return $localize`It seems to be rich text (.rtf). Save it as plain text (.txt).`;
    case 'xml':
      return $localize`It seems to be an XML file or an HTML page. Copy the words into a plain text file (.txt), one on each line.`;
    case 'html':
      return $localize`It seems to be an HTML page. Copy the words into a plain text file (.txt), one on each line. A link must lead to the file itself.`;
  }
}

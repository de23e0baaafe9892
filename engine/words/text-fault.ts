/** Why a file's bytes are not taken as text. Lines count from 1. */
export type TextFault =
  | { readonly code: 'not-in'; readonly encoding: string; readonly line: number }
  | { readonly code: 'is-utf-8'; readonly encoding: string }
  /** No choice of encoding would help. */
  | { readonly code: 'damaged-text'; readonly line: number };

export const ENCODING_EXAMPLES =
  'windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic), macintosh or utf-16le';

export function textFaultText(fault: TextFault): string {
  switch (fault.code) {
    case 'not-in':
      return `It is not ${fault.encoding} text at line ${fault.line}. Save it as UTF-8, or name its encoding with --encoding, such as ${ENCODING_EXAMPLES}.`;
    case 'is-utf-8':
      return `It is UTF-8, which ${fault.encoding} would garble. Save any other files as UTF-8, and leave out --encoding and WORDHOARD_ENCODING. Or save this one as UTF-8 with a byte order mark (BOM).`;
    case 'damaged-text':
      return `Line ${fault.line} is not UTF-8 text, or has a damaged character. Type it again, and save the file as UTF-8.`;
  }
}

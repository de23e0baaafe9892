import { decodeHTMLStrict } from 'entities/decode';

/** The text of a scrap of HTML or XML. */
export function withoutMarkup(markup: string): string {
  return decodeHTMLStrict(
    markup.replace(/<\/?(?:br|div|p|li|hr|td)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, ''),
  );
}

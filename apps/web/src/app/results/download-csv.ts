import { type Delimiter, delimiterFor } from '@engine/teaching/results/csv';
import { download } from '../ui/download';

/** `name` is that of the list or the class. */
export function downloadCsv(name: string, csvWith: (delimiter: Delimiter) => string): void {
  const file = $localize`:The name of a file:${name}:list: results` + '.csv';
  download(file, csvWith(delimiterFor(navigator.language)), 'text/csv;charset=utf-8');
}

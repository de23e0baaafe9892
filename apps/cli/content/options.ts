import { Option } from 'commander';

/** The lists and stories that `serve` and `export` add to the built-in ones. */
export interface ContentOptions {
  readonly wordlist?: readonly string[];
  readonly adventure?: readonly string[];
}

export function wordlistsOption(): Option {
  return new Option(
    '--wordlist <file|url>',
    'add a word list; repeat it for more, and the first is the default',
  ).argParser(collect);
}

export function adventuresOption(): Option {
  return new Option(
    '--adventure <file>',
    'add a story from a YAML file; repeat it for more',
  ).argParser(collect);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

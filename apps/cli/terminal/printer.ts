import type { Writable } from 'node:stream';

export type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number };

const STYLE_CODES = { strong: 1, faint: 2, bad: 31, good: 32, notice: 33 } as const;
export type Style = keyof typeof STYLE_CODES;

// Control characters but the line break, and those that reorder or break a line unseen.
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Text from a player or a file must not be able to command the terminal. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(UNPRINTABLE, '\ufffd');
}

/** Writes text made printable, in colour only where that is wanted. */
export class Printer {
  private readonly inColour: boolean;

  constructor(
    private readonly stream: Output,
    env: NodeJS.ProcessEnv,
  ) {
    this.inColour = stream.isTTY === true && !env['NO_COLOR'] && env['TERM'] !== 'dumb';
  }

  line(text = '', style?: Style): void {
    const safe = printable(text);
    const styled = style && this.inColour ? `\x1b[${STYLE_CODES[style]}m${safe}\x1b[0m` : safe;
    this.stream.write(`${styled}\n`);
  }
}

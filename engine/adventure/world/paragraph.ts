export const PARAGRAPH_KINDS = ['room', 'text', 'note', 'warning', 'ending', 'map'] as const;

/** A `room` is a heading, a `note` is the game's own voice, and a `map` is preformatted. */
export interface Paragraph {
  readonly kind: (typeof PARAGRAPH_KINDS)[number];
  readonly text: string;
}

/** An author's text, in which each line is a paragraph. */
export function paragraphsOf(
  text: string | undefined,
  kind: Paragraph['kind'] = 'text',
): Paragraph[] {
  return (text ?? '')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => ({ kind, text: line.trim() }));
}

export function note(text: string): Paragraph {
  return { kind: 'note', text };
}

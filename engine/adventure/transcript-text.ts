import type { Entry } from './session';

/** A transcript as plain text, with the prompt that the console uses. */
export function transcriptText(title: string, entries: readonly Entry[]): string {
  const blocks = entries.flatMap(({ typed, paragraphs }) => [
    ...(typed === null ? [] : [`> ${typed}`]),
    ...paragraphs.map(({ text }) => text),
  ]);
  return `${[title, ...blocks].join('\n\n')}\n`;
}

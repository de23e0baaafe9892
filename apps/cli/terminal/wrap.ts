/** Breaks a text at spaces into lines of at most `width`. A longer word gets a line to itself. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const [first = '', ...words] = paragraph.split(' ');
    const lines: string[] = [];
    let line = first;
    for (const word of words) {
      if (line.length + 1 + word.length <= width) line += ` ${word}`;
      else {
        lines.push(line);
        line = word;
      }
    }
    return [...lines, line];
  });
}

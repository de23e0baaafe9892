const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const LAYOUTS: Record<string, readonly string[] | undefined> = {
  de: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  fr: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
};

/** More would make a key too narrow for a finger. The last row also holds Enter and Delete. */
const ROW = 10;
const LAST_ROW = 7;

/** The letters as the language's keyboard has them. Any that it lacks come above, in even rows. */
export function keyRows(letters: readonly string[], language: string | null): string[][] {
  const layout = (LAYOUTS[language?.split('-')[0] ?? ''] ?? QWERTY).map((row) => [...row]);
  const usual = layout.flat();
  if (usual.every((letter) => letters.includes(letter)))
    return [...evenRows(letters.filter((letter) => !usual.includes(letter))), ...layout];
  return [...evenRows(letters.slice(0, -LAST_ROW)), letters.slice(-LAST_ROW)];
}

function evenRows(letters: readonly string[]): string[][] {
  const rows = Math.ceil(letters.length / ROW);
  const start = (row: number): number => Math.ceil((row * letters.length) / rows);
  return Array.from({ length: rows }, (_, row) => letters.slice(start(row), start(row + 1)));
}

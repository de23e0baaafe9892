import { baseLanguage, type Language } from '../../words/letters';

/** Rows as each keyboard has them. A key that its row has no room for is moved to another. */
const LAYOUTS = new Map([
  ['en', 'qwertyuiop asdfghjkl zxcvbnm'],
  ['de', 'qwertzuiop asdfghjkl yxcvbnm'],
  ['es', 'qwertyuiop asdfghjklñ zxcvbnm'],
  ['fr', 'azertyuiop qsdfghjklm wxcvbn'],
  ['ru', 'йцукенгшщз фывапролдж ячсмитьбюэ хъ'],
  ['uk', 'йцукенгшщз фівапролдж ячсмитьбює хїґ'],
  ['el', 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ'],
  ['he', 'קראטופ שדגכעיחלת זסבהנמצ'],
  ['ar', 'ضصثقفغعهخح شسيبلاتنمك ءرىةوزظطدج ذ'],
  ['ko', 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ'],
]);

/** More would make a key too narrow for a finger. The last row also holds Enter and Delete. */
const ROW = 10;
const LAST_ROW = 7;

/** The letters as the language's keyboard has them. Any that it lacks come above, in even rows. */
export function keyRows(letters: readonly string[], language: Language): string[][] {
  const layout = [LAYOUTS.get(baseLanguage(language)), ...LAYOUTS.values()].find(
    (rows) => rows && [...rows].every((key) => key === ' ' || letters.includes(key)),
  );
  if (!layout) return [...evenRows(letters.slice(0, -LAST_ROW)), letters.slice(-LAST_ROW)];
  const others = letters.filter((letter) => !layout.includes(letter));
  return [...evenRows(others), ...layout.split(' ').map((row) => [...row])];
}

function evenRows(letters: readonly string[]): string[][] {
  const rows = Math.ceil(letters.length / ROW);
  const start = (row: number): number => Math.ceil((row * letters.length) / rows);
  return Array.from({ length: rows }, (_, row) => letters.slice(start(row), start(row + 1)));
}

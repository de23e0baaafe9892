import path from 'node:path';
import { typed, wordhoard } from '../testing/wordhoard';
import { ANY_DEFINITION, FIXTURES, recorded } from './testing/recorded';

interface Run {
  args: string[];
  input: string[];
  status: number;
  stdout?: string[];
  json?: object;
  stderr: string[];
}

const FOLDER = '{fixtures}/';
const DEFINITION = /^(It means: |The word means: ).+$/gm;
/** The one note that has been added since: an old encoding is now owned to be a guess. */
const ENCODING_WARNING = /^ {2}Windows-1252 is a guess, which gives “naïve”\..*\n/m;
/** The Hoard now keeps a score. */
const SCORE_NOTES = /^(?:\(Your score goes up by \d+\.\)|Your score is \d+ of \d+\.)\n\n/gm;
const ANY_SIZE = {
  rooms: expect.any(Number),
  things: expect.any(Number),
  states: expect.any(Number),
};

test.each(recorded<Run>('console').map((run) => [run.args.join(' '), run] as const))(
  'wordhoard %s prints what the first release did',
  async (_, { args, input, status, stdout, json, stderr }) => {
    const linesOf = (printed: string) => {
      const text = printed.replaceAll(FIXTURES + path.sep, FOLDER);
      const isBuiltIn = !args.includes('--wordlist');
      return (isBuiltIn ? text.replace(DEFINITION, `$1${ANY_DEFINITION}`) : text).split('\n');
    };
    const now = await wordhoard(
      args.map((arg) => arg.replace(FOLDER, FIXTURES + path.sep)),
      { input: typed(input) },
    );
    // JSON may gain fields.
    if (json && args.includes('hoard')) {
      // It has grown by a room that no win needs.
      expect(JSON.parse(now.stdout)).toMatchObject({ ...json, ...ANY_SIZE });
    } else if (json) expect(JSON.parse(now.stdout)).toMatchObject(json);
    else if (args.join(' ').startsWith('solve wordle') && !args.includes('--wordlist')) {
      // The solver knows today's bank, so its way to a word changes as words are added.
      const ends = (lines: string[] = []) => lines.map((line) => line.replace(/ .* /, ' … '));
      expect(ends(linesOf(now.stdout))).toEqual(ends(stdout));
    } else expect(linesOf(now.stdout.replace(SCORE_NOTES, ''))).toEqual(stdout);
    expect(linesOf(now.stderr.replace(ENCODING_WARNING, ''))).toEqual(stderr);
    expect(now.status).toBe(status);
  },
);

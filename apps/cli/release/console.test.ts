import path from 'node:path';
import { typed, wordhoard } from '../testing/wordhoard';
import { FIXTURES, recorded } from './testing/recorded';

interface Run {
  args: string[];
  input: string[];
  status: number;
  stdout?: string[];
  json?: { solution?: string[] };
}

const FOLDER = '{fixtures}/';

function runsOf(command: RegExp) {
  return recorded<Run>('console')
    .map((run) => [run.args.join(' '), run] as const)
    .filter(([line]) => command.test(line));
}

/** Runs it again, with the changelog's upgrade step for a Windows file, and expects its exit status. */
async function rerun({ args, input, status }: Run) {
  const encoding = args.includes(`${FOLDER}windows.csv`) ? ['--encoding', 'windows-1252'] : [];
  const located = args.map((arg) => arg.replace(FOLDER, FIXTURES + path.sep));
  const now = await wordhoard([...located, ...encoding], { input: typed(input) });
  expect(now.status).toBe(status);
  return now.stdout;
}

test.each(runsOf(/^words/))('wordhoard %s gives the same words', async (_, run) => {
  const printed = await rerun(run);
  // JSON may gain fields.
  if (run.json) expect(JSON.parse(printed)).toMatchObject(run.json);
  else expect(printed.split('\n')).toEqual(run.stdout);
});

test.each(runsOf(/^play (twogg|wordle)/))('wordhoard %s plays the same game', async (_, run) => {
  const word = /^The word was (.+)/m.exec(run.stdout!.join('\n'))?.[1];
  // A seed of a built-in list may now draw another word, so the upgrade step names it.
  const isDrawn = word && !run.args.some((arg) => arg.startsWith('--word'));
  const printed = await rerun(isDrawn ? { ...run, args: [...run.args, '--word', word] } : run);
  const [now, then] = [printed.split('\n'), run.stdout!].map((lines) =>
    lines.map((line) => (line.startsWith('The word was') ? line.toLowerCase() : line)),
  );
  // With no word named, the game was left unfinished, and only its opening is the same.
  if (word || run.status !== 0) expect(now).toEqual(then);
  else expect(now![0]).toBe(then![0]);
});

test.each(runsOf(/^play adventure (--world shore )?--seed/))(
  'wordhoard %s tells the same story',
  async (_, run) => {
    expect((await rerun(run)).split('\n')).toEqual(run.stdout);
  },
);

test.each(runsOf(/^check/))(
  'wordhoard %s gives the same verdict, and a win that plays',
  async (_, run) => {
    const now = JSON.parse(await rerun(run));
    const { solution = [], deadEnds, endings } = run.json as Record<string, never>;
    expect(now).toMatchObject({
      deadEnds,
      endings,
      rooms: expect.any(Number),
      things: expect.any(Number),
      states: expect.any(Number),
    });
    // A lock's word is the seed's, and may be another.
    expect(now.solution).toHaveLength(solution.length);
    const [, world, , , seed = 'check'] = run.args;
    const args = ['play', 'adventure', '--world', world!, '--seed', seed];
    expect(await rerun({ args, input: now.solution, status: 0 })).toContain('YOU WIN');
  },
);

test.each(runsOf(/^solve/))('wordhoard %s prints guesses for the same words', async (_, run) => {
  const solved = (lines: string[]) =>
    lines.map((line) => /^(.+): \S+( \S+)*$/.exec(line)?.[1] ?? line);
  expect(solved((await rerun(run)).split('\n'))).toEqual(solved(run.stdout!));
});

import { wordhoard } from './testing/wordhoard';

test.each(['', 'serve ', 'play ', 'play twogg ', 'play wordle ', 'play adventure '])(
  'wordhoard %s--help prints its usage',
  async (command) => {
    expect(await wordhoard(`${command}--help`.split(' '))).toEqual({
      status: 0,
      stdout: expect.stringContaining(`Usage: wordhoard ${command}`),
      stderr: '',
    });
  },
);

test.each([
  [[], 2, 'Usage:'],
  [['play'], 2, 'twogg'],
  [['paly'], 2, 'Did you mean play?'],
  [['play', 'chess'], 2, "unknown command 'chess'"],
  [['play', 'twogg', '--wrod', 'x'], 2, 'Did you mean --word?'],
  [['play', 'twogg', '--difficulty', 'tough'], 2, 'Use easy, medium or hard.'],
  [['play', 'twogg', '\x1b[2J'], 2, 'too many arguments'],
  [['play', 'adventure', 'light.yaml'], 2, 'use --world light.yaml'],
  [['play', 'adventure', '\x1b[2J'], 2, 'too many arguments'],
  [['--\x1b[2J'], 2, 'unknown option'],
  [['serve', '--port', '70000'], 2, '--port cannot be “70000”'],
  [['play', 'twogg', '--word', 'r2d2'], 1, '“2”, which is not a letter'],
  [['play', 'wordle', '--word', 'a\x1b[2J'], 1, 'not a letter'],
  [['play', 'wordle', '--word', ''], 1, 'it has no letters'],
])('%j ends with status %i and a plain reason', async (args, status, reason) => {
  const result = await wordhoard(args);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(reason) });
  expect(result.stderr).not.toContain('\x1b');
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

import fc from 'fast-check';
import { typed, wordhoard } from '../testing/wordhoard';

const play = (...lines: string[]) =>
  wordhoard(['play', 'wordle', '--word', 'science'], { input: typed(lines) });

test('explains itself, gives clues, and counts only the guesses that it took', async () => {
  const { stdout } = await play('Computer ', 'computer', 'r2d2', '/oops', 'science');
  expect(stdout).toContain('Each guess gets three clues');
  expect(stdout).toContain(
    'Your guess: Computer \ncomputer: 2 in the word, 1 in place, too long\n',
  );
  expect(stdout).toContain('You already guessed “computer”.');
  expect(stdout).toMatch(/Congratulations, you won in 2 guesses!\nThe word was science\n$/);
});

test.each(['/giveup', '/Give up', '/quit'])('%s shows the word', async (command) => {
  expect(await play('quit', command)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/You gave up after 1 guess.\nThe word was science\n$/),
  });
});

test.each(['twogg', 'wordle'])('no plea for help in %s names the word', async (game) => {
  const input = typed(['/hint', 'hint', '?', '/help', '/solve', '/guesses', '']);
  const { stdout, stderr } = await wordhoard(['play', game, '--word', 'buzzard'], { input });
  expect(stdout).toContain('/solve');
  expect(stdout + stderr).not.toMatch(/b ?u ?z ?z/i);
});

test('/guesses shows every clue again', async () => {
  expect((await play('e', 'dumb', '/guesses')).stdout).toContain(
    '/guesses\ne: 1 in the word, 0 in place, too short\ndumb: 0 in the word, 0 in place, too short\n',
  );
});

test('no control character that is typed reaches the terminal', async () => {
  const unit = fc.constantFrom(...'a/[ \0\x07\b\x1b\x7f\x9b\u202e');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (line) => {
      const { status, stdout } = await play(line);
      expect(status).toBe(0);
      expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }),
  );
});

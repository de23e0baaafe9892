import { wordFaultText } from '@engine/words/word-fault';
import { createInterface } from 'node:readline';
import { playOut } from '@engine/guessing/advisor';
import { createAdvisor } from '@engine/guessing/registry/advisors';
import type { Rules } from '@engine/guessing/game';
import type { ReadOptions } from '@engine/lists/reader/options';
import { counted } from '@engine/phrases';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { fail, ok, type Result } from '@engine/result';
import { keyOf } from '@engine/words/letters';
import { parseWord, type WordList } from '@engine/words/word';
import type { Command } from 'commander';
import { readChosenList } from './content/lists';
import { addReadOptions } from './content/options';
import type { Context } from './terminal/context';
import { Failure } from './terminal/failure';

interface SolveOptions extends ReadOptions {
  readonly wordlist?: string;
}

const MAX_QUOTED = 60;

export function addSolve(program: Command, context: Context): void {
  const command = program.command('solve').description('let a solver play, and print its guesses');
  for (const rules of Object.values(GUESSING_GAMES)) {
    addReadOptions(command.command(rules.id), context)
      .description(`${rules.name}: the solver knows the list, but not the word`)
      .argument('[words...]', 'words of the list (default: one from each line of stdin)')
      .option('--wordlist <file|url>', 'play on your own list, or on spanish, french or german')
      .action((words: string[], options: SolveOptions) => solve(rules, words, options, context));
  }
}

async function solve(
  rules: Rules,
  given: readonly string[],
  options: SolveOptions,
  context: Context,
): Promise<void> {
  const list = await readChosenList(options.wordlist, context, options);
  const advisor = createAdvisor(rules, list.words, {}, list.language);
  const find = finderFor(list);
  const { out, notes } = context;
  let refused = 0;
  for await (const text of given.length > 0 ? given : linesOf(context)) {
    const word = find(text);
    if (!word.ok) {
      notes.line(word.error, 'bad');
      refused++;
      continue;
    }
    const { game, guesses } = playOut(rules, advisor, word.value, list.language);
    // Spaces part the guesses, and a phrase is the same guess without its own.
    out.line(`${word.value}: ${guesses.map((guess) => guess.replaceAll(' ', '')).join(' ')}`);
    if (rules.status(game) === 'lost') notes.line(`The solver lost on “${word.value}”.`, 'faint');
  }
  if (refused > 0) throw new Failure(`${counted(refused, 'word')} could not be played.`);
}

/** Finds a word as the list spells it. */
function finderFor({ name, words, language }: WordList): (text: string) => Result<string> {
  const spellings = new Set(words.map(({ word }) => word));
  const byKey = new Map(words.map(({ word }) => [keyOf(word, language), word]));
  return (text) => {
    const quoted = `“${text.trim().slice(0, MAX_QUOTED)}”`;
    const parsed = parseWord(text, language);
    if (!parsed.ok) return fail(`${quoted} can't be played: ${wordFaultText(parsed.error)}.`);
    const word = spellings.has(parsed.value)
      ? parsed.value
      : byKey.get(keyOf(parsed.value, language));
    return word === undefined ? fail(`${quoted} is not in the list ${name}.`) : ok(word);
  };
}

async function* linesOf({ stdin, notes }: Context): AsyncGenerator<string> {
  if (stdin.isTTY) notes.line('Type one word a line. Ctrl+D ends.', 'faint');
  for await (const line of createInterface({ input: stdin, crlfDelay: Infinity })) {
    if (line.trim() !== '') yield line;
  }
}

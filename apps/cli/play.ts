import { listed } from '@engine/phrases';
import { FIRST_STORY } from '@engine/site';
import { MAX_MISSES } from '@engine/guessing/twogg/game';
import { twogg } from '@engine/guessing/twogg/twogg';
import { wordle } from '@engine/guessing/wordle/wordle';
import { DIFFICULTIES, type Difficulty } from '@engine/words/word';
import { type Command, InvalidArgumentError } from 'commander';
import { addEncodingOption, addReadOptions } from './content/options';
import type { Context } from './terminal/context';
import type { AdventureOptions } from './play/adventure';
import { chooseTarget, type TargetOptions } from './play/target';
import { playTwogg } from './play/twogg';
import { playWordle } from './play/wordle';
import { Dialogue } from './terminal/dialogue';

const LEVELS = listed(DIFFICULTIES, 'or');

const GUESSING_GAMES = [
  {
    rules: twogg,
    play: playTwogg,
    summary: `find the word letter by letter, before ${MAX_MISSES} misses`,
  },
  { rules: wordle, play: playWordle, summary: 'find a word of unknown length from three clues' },
];

export function addPlay(program: Command, context: Context): void {
  const command = program.command('play').description('play a game on the console');

  for (const { rules, play, summary } of GUESSING_GAMES) {
    const level = `${LEVELS} (default: ${rules.firstDifficulty ?? 'any'})`;
    addReadOptions(command.command(rules.id), context)
      .description(`${rules.name}: ${summary}`)
      .option('--difficulty <level>', level, parseDifficulty)
      .option('--wordlist <file|url>', 'draw from your own list, or from spanish, french or german')
      .option('--seed <text>', 'the same seed gives the same word')
      .option('--word <word>', 'set the word for a friend, instead of drawing one')
      .action(async (options: TargetOptions) => {
        const target = await chooseTarget(rules, options, context);
        await Dialogue.run(context, (dialogue) => play(dialogue, target));
      });
  }

  addEncodingOption(command.command('adventure'), context)
    .description('a text adventure with seven commands')
    .option(
      '--world <id|file>',
      `a built-in story, daily, daily:YYYY-MM-DD, or a YAML file (default: ${FIRST_STORY})`,
    )
    .option('--seed <text>', 'the same seed gives the same game')
    .option('--save <file>', 'the file for “save” and “restore” (default: STORY.save.json)')
    .option('--resume', 'start from the saved game')
    .allowExcessArguments()
    .action(async (options: AdventureOptions, adventure: Command) => {
      const [stray] = adventure.args;
      if (stray !== undefined) {
        adventure.error(`error: too many arguments. To choose a story, use --world ${stray}`);
      }
      // Loaded on demand, so that the other games don't wait for the YAML and schema libraries.
      const { playAdventure } = await import('./play/adventure');
      await playAdventure(options, context);
    });
}

function parseDifficulty(text: string): Difficulty {
  const difficulty = DIFFICULTIES.find((level) => level === text.trim().toLowerCase());
  if (!difficulty) throw new InvalidArgumentError(`Use ${LEVELS}.`);
  return difficulty;
}

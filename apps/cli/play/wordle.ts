import { type Game, giveUp, newGame } from '@engine/guessing/game';
import { counted, describeClue } from '@engine/phrases';
import { clueFor } from '@engine/guessing/wordle/clue';
import { wordle } from '@engine/guessing/wordle/wordle';
import type { Dialogue } from '../terminal/dialogue';
import { describeRefusal } from './refusals';
import { type ChosenTarget, reveal } from './target';

// These start with a slash, since any run of letters is a guess.
const CONTROLS = 'Type /giveup to see the word, /guesses to look back, or /help for the rules.';

const RULES = `Find my word, which can have any length. Guess any letters, as often as you like.
Each guess gets three clues:
  - how many of its letters my word has,
  - how many of them stand at the same position, counting from the left,
  - whether it is longer than my word, shorter, or just as long.
A letter of my word is matched only once: eeeee finds two letters of science.
${CONTROLS}`;

export async function playWordle(dialogue: Dialogue, target: ChosenTarget): Promise<void> {
  let game = newGame(target.word, target.language);
  dialogue.say(`Welcome to ${wordle.name}!`, 'strong');
  dialogue.say(`\n${RULES}\n`);
  while (wordle.status(game) === 'playing') {
    const input = (await dialogue.ask('Your guess: '))?.trim();
    if (input === undefined) return;
    game = input.startsWith('/') ? control(dialogue, game, input) : takeTurn(dialogue, game, input);
    dialogue.say();
  }
  const guesses = counted(game.guesses.length, 'guess', 'guesses');
  if (game.gaveUp) dialogue.say(`You gave up after ${guesses}.`, 'bad');
  else dialogue.say(`Congratulations, you won in ${guesses}!`, 'good');
  reveal(dialogue, target);
}

function takeTurn(dialogue: Dialogue, game: Game, input: string): Game {
  const next = wordle.guess(game, input);
  if (!next.ok) {
    dialogue.say(describeRefusal(next.error), 'notice');
    return game;
  }
  showGuesses(dialogue, game, next.value.guesses.slice(-1));
  return next.value;
}

function control(dialogue: Dialogue, game: Game, input: string): Game {
  switch (input.toLowerCase().replace(/[\s-]/g, '')) {
    case '/giveup':
    case '/quit':
      return giveUp(wordle, game);
    case '/guesses':
      if (game.guesses.length === 0) dialogue.say('You have made no guess yet.');
      showGuesses(dialogue, game, game.guesses);
      return game;
    case '/help':
      dialogue.say(RULES);
      return game;
    default:
      dialogue.say(CONTROLS, 'notice');
      return game;
  }
}

function showGuesses(
  dialogue: Dialogue,
  { word, language }: Game,
  guesses: readonly string[],
): void {
  for (const guess of guesses) {
    dialogue.say(`${guess}: ${describeClue(clueFor(word, guess, language))}`, 'strong');
  }
}

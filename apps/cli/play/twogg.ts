import { type Game, newGame } from '@engine/guessing/game';
import { MAX_MISSES, missesOf, placesOf } from '@engine/guessing/twogg/game';
import { twogg } from '@engine/guessing/twogg/twogg';
import type { Dialogue } from '../terminal/dialogue';
import { describeRefusal } from './refusals';
import { type ChosenTarget, reveal } from './target';

export async function playTwogg(dialogue: Dialogue, target: ChosenTarget): Promise<void> {
  let game = newGame(target.word, target.language);
  dialogue.say('Welcome to our game of TWoGG!', 'strong');
  dialogue.say();
  while (twogg.status(game) === 'playing') {
    showBoard(dialogue, game);
    const input = await dialogue.ask('Please enter your letter guess: ');
    if (input === undefined) return;
    game = takeTurn(dialogue, game, input);
    dialogue.say();
  }
  if (twogg.status(game) === 'won') dialogue.say('Congratulations, you won!', 'good');
  else dialogue.say('Sorry, you lost.  Better luck next time!', 'bad');
  reveal(dialogue, target);
}

function showBoard(dialogue: Dialogue, game: Game): void {
  const slots = placesOf(game).map(({ character, state }) => (state === 'blank' ? '_' : character));
  const misses = missesOf(game);
  dialogue.say(`Word: ${slots.join(' ')}`, 'strong');
  dialogue.say(['Misses:', ...misses].join(' '));
  dialogue.say(`You have used ${misses.length} of ${MAX_MISSES} guesses`);
}

function takeTurn(dialogue: Dialogue, game: Game, input: string): Game {
  const next = twogg.guess(game, input);
  if (!next.ok) {
    dialogue.say(describeRefusal(next.error), 'notice');
    return game;
  }
  const missed = missesOf(next.value).length > missesOf(game).length;
  dialogue.say(`That guess is a ${missed ? 'miss' : 'hit'}!`, missed ? 'bad' : 'good');
  return next.value;
}

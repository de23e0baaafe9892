export interface GameInfo {
  readonly id: 'twogg' | 'wordle' | 'adventure';
  readonly name: string;
  readonly pitch: string;
}

export const GAMES: readonly GameInfo[] = [
  { id: 'twogg', name: 'TWoGG', pitch: 'The Word Guessing Game. Mind the balloons!' },
  {
    id: 'wordle',
    name: 'Slightly-Evil Wordle',
    pitch: 'The length is secret, and the clues are only counts.',
  },
  { id: 'adventure', name: 'Adventure', pitch: 'Wake on a strange shore. Try not to be eaten.' },
];

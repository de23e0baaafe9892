import path from 'node:path';
import type { Story } from '@engine/adventure/world/story';
import { offer } from '@engine/export/site/content';
import { DEFAULT_BANK } from '@engine/words/bank';
import { parseDictionary } from '@engine/words/dictionary';
import type { Difficulty, Word, WordList } from '@engine/words/word';
import type { BankData } from '../api/served-list';
import { type AppOptions, createApp } from '../app';
import { createHttpServer } from '../http-server';
import { createLog } from '../log';

const word = (text: string, difficulty: Difficulty, definition: string | null = null): Word => ({
  word: text,
  length: text.replaceAll(' ', '').length,
  difficulty,
  definition,
});

export const ENGLISH: WordList = {
  id: 'english',
  name: 'English',
  language: 'en',
  isBuiltIn: true,
  words: [
    {
      ...word('jazz', 'hard', 'music that swings'),
      familiarity: 'everyday',
      topics: ['music'],
      partsOfSpeech: ['noun'],
      syllables: 1,
      edition: 1,
    },
    word('fox', 'hard'),
    word('stone', 'medium'),
    word('planet', 'medium'),
    word('science', 'easy'),
    word('restaurant', 'easy'),
  ],
};

/** What the API says of the first word. */
export const JAZZ_REPLY = {
  word: 'jazz',
  written: 'jazz',
  length: 4,
  difficulty: 'hard',
  definition: 'music that swings',
  list: 'english',
  partsOfSpeech: ['noun'],
  topics: ['music'],
  familiarity: 'everyday',
  syllables: 1,
};

export const BANK: BankData = {
  ...DEFAULT_BANK,
  guesses: () => 'cafe darn fox jazz phone planet restaurant science stone stones'.split(' '),
  blocked: () => ['darn'],
  dictionary: () =>
    parseDictionary("don't\tDo not\nI\tThe speaker\nstone\tA rock\nstones\t\tstone\tplural\n"),
  rhymes: () => [['phone', 'stone'], ['jazz']],
  schedules: { twogg: () => ['fox', 'stone'], wordle: () => ['jazz', 'planet', 'retired'] },
};

export const TREATS: WordList = {
  id: 'treats',
  name: '</script> Treats $&',
  language: null,
  words: [word('crème brûlée', 'easy')],
};

/** The server passes a story on without looking inside. */
export const STORY = { id: 'cave', title: 'The Cave', summary: 'Get out.', rooms: {} } as Story;

export function testServer({
  lists = [ENGLISH, TREATS],
  ...options
}: Partial<Omit<AppOptions, 'lists'>> & { lists?: WordList[] } = {}) {
  return createHttpServer(
    createApp({
      lists: lists.map(offer),
      stories: [STORY],
      banks: [BANK],
      staticCopy: () => new Map(),
      version: '1.2.3',
      basePath: '',
      rateLimit: 6000,
      trustProxy: 0,
      viewerFolder: path.join(__dirname, '../api/viewer'),
      log: createLog(process.stderr),
      ...options,
    }),
  );
}

// Daily games of a small fixed story, so that no test depends on the pieces.

import { restoreSession } from '../../play/session-save';
import type { StoryFile } from '../../story-file/schema';
import { newGame, storyOf, withPlay } from '../game';
import type { DailySave } from '../save';
import { countLine } from '../tally';

export const SHED: StoryFile = {
  version: 3,
  title: 'The Shed',
  summary: 'Ring the bell.',
  intro: 'Find the bell, and ring it.',
  start: 'yard',
  rooms: {
    yard: { name: 'Yard', description: 'A yard.', exits: { east: 'shed' } },
    shed: { name: 'Shed', description: 'A shed.', exits: { west: 'yard' } },
  },
  things: {
    bell: {
      name: 'bell',
      description: 'Brass.',
      in: 'shed',
      uses: [{ text: 'Dong.', ends: 'won' }],
    },
    fuse: {
      name: 'fuse',
      description: 'Short.',
      in: 'yard',
      uses: [{ text: 'Bang.', ends: 'lost' }],
    },
  },
  endings: {
    won: { outcome: 'won', text: 'Tea is served.' },
    lost: { outcome: 'lost', text: 'Oh dear.' },
  },
};

export const WIN = ['east', 'take bell', 'use bell'];

/** Plays these lines on a day, which is the game's own unless given. */
export function playOn(
  game: DailySave,
  lines: readonly string[],
  today = game.date,
  now = Date.parse(today),
): DailySave {
  const story = storyOf(game)!;
  return lines.reduce((before, line) => {
    const session = restoreSession(story, before.session);
    if (!session.ok) throw new Error(session.error);
    const after = countLine(story, { session: session.value, tally: before.tally }, line);
    return withPlay(story, before, after, { today, now });
  }, game);
}

export function gameOn(date: string, lines: readonly string[], today = date): DailySave {
  return playOn({ ...newGame(date, SHED), par: 5 }, lines, today);
}

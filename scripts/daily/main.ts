// `npm run pieces -- SETTING` checks a setting's file and its first days.
// `npm run pieces -- SETTING DATE [LINE…]` prints that day's shortest win, or plays the lines.

import { dailyStory } from '@engine/adventure/daily/daily-story';
import type { Pieces } from '@engine/adventure/daily/pieces';
import { ROTA } from '@engine/adventure/daily/rota';
import { vet } from '@engine/adventure/daily/testing/vet';
import { startSession, submit, transcriptText } from '@engine/adventure/play/session';
import { dateOfDay } from '@engine/words/daily';
import { messageOf } from '../../apps/cli/terminal/failure';
import { piecesReader } from './read-pieces';

/** Two on each day of the week, which between them deal every piece. */
const DAYS = 14;

function checkDays(setting: string, pieces: Pieces): void {
  const first = ROTA.findIndex((id) => id === setting) + 1;
  for (let visit = 0; visit < DAYS; visit++) {
    const date = dateOfDay(first + visit * ROTA.length);
    const file = dailyStory(date, pieces);
    const { faults, report } = vet(file);
    const puzzles = Object.entries(pieces.puzzles)
      .filter(([, puzzle]) => Array.isArray(file.rooms[puzzle.in]?.description))
      .map(([id]) => id);
    console.log(`${date} ${file.title}, ${report?.solution.length} moves: ${puzzles.join(' ')}`);
    for (const fault of faults) console.log(`  ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}

function playDay(date: string, pieces: Pieces, lines: readonly string[]): void {
  const { faults, story, report } = vet(dailyStory(date, pieces));
  if (!story || !report) throw new Error(faults.join('\n'));
  const session = (lines.length > 0 ? lines : report.solution).reduce(
    (before, line) => submit(story, before, line),
    startSession(story, ''),
  );
  console.log(transcriptText(story.title, session.transcript).replaceAll('\n\n', '\n'));
}

try {
  const [setting = '', date, ...lines] = process.argv.slice(2);
  if (!ROTA.some((id) => id === setting)) throw new Error(`Name a setting: ${ROTA.join(', ')}.`);
  const pieces = piecesReader('.')(setting);
  if (date === undefined) checkDays(setting, pieces);
  else playDay(date, pieces, lines);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

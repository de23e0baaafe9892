// Over ten years of daily adventures: whether each keeps its promises, what par is worth, and the time
// that making one takes in a browser on the slowed CPU.

import { dailyStory } from '@engine/adventure/daily/daily-story';
import { parOf } from '@engine/adventure/daily/par';
import type { Pieces } from '@engine/adventure/daily/pieces';
import { ROTA, settingOn } from '@engine/adventure/daily/rota';
import { explore } from '@engine/adventure/daily/testing/explorer';
import { vet } from '@engine/adventure/daily/testing/vet';
import { groupBy } from '@engine/group';
import { counted } from '@engine/phrases';
import { seededRandom } from '@engine/random';
import { addDays, weekdayOf } from '@engine/words/calendar';
import { FIRST_DAY } from '@engine/words/daily';
import { build } from 'esbuild';
import { readPieces } from '../../apps/cli/content/daily';
import { CPU_SLOWDOWN, launchBrowser } from './browser';
import { median, printFigure, printTimes } from './figures';

/** From the first day to the end of 2036, which is ten years from 2027. */
const DAYS = 4_018;
const TIMED_DAYS = 7 * ROTA.length;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

const IN_PAGE = `
  import { dailyStory } from '@engine/adventure/daily/daily-story';
  import { parOf } from '@engine/adventure/daily/par';
  import { compile } from '@engine/adventure/story-file/compile';
  window.make = (date, json) => {
    const started = performance.now();
    const story = compile(dailyStory(date, JSON.parse(json)), 'daily');
    const made = performance.now();
    parOf(story);
    return [made - started, performance.now() - started];
  };`;

type Days = readonly (readonly [date: string, pieces: Pieces])[];

export async function benchDaily(): Promise<void> {
  const settings = new Map<string, Pieces>();
  for (const id of ROTA) settings.set(id, await readPieces(id, '.'));
  const days = Array.from({ length: DAYS }, (_, day) => addDays(FIRST_DAY, day)).map(
    (date) => [date, settings.get(settingOn(date)) as Pieces] as const,
  );
  await timeMaking(days.slice(-TIMED_DAYS));
  vetAll(days);
}

/** Each day has a new page, so that nothing has been compiled or warmed up. */
async function timeMaking(days: Days): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents: IN_PAGE, resolveDir: '.' },
    bundle: true,
    minify: true,
    write: false,
  });
  const browser = await launchBrowser();
  const times: [number, number][] = [];
  try {
    for (const [date, pieces] of days) {
      const page = await browser.newPage();
      const devTools = await page.context().newCDPSession(page);
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
      await page.addScriptTag({ content: outputFiles[0]?.text });
      const call = `make(...${JSON.stringify([date, JSON.stringify(pieces)])})`;
      times.push(await page.evaluate<[number, number]>(call));
      await page.close();
    }
  } finally {
    await browser.close();
  }
  printTimes(
    'Making a story, slowed',
    times.map(([story]) => story),
  );
  printTimes(
    'The same with its par',
    times.map(([, both]) => both),
  );
}

function vetAll(days: Days): void {
  const played = days.flatMap(([date, pieces]) => {
    const { faults, story, report } = vet(dailyStory(date, pieces));
    for (const fault of faults) console.error(`  ${date}: ${fault}`);
    if (!story || !report || faults.length > 0) return [];
    const moves = explore(story, seededRandom(date));
    return { date, shortest: report.solution.length, par: parOf(story), moves };
  });
  printFigure(
    'Fair, with no warning, and won by hints',
    played.length,
    `of ${counted(days.length, 'day')}`,
  );
  const byWeekday = groupBy(played, ({ date }) => weekdayOf(date));
  for (const [weekday, name] of WEEKDAYS.entries()) {
    const some = byWeekday.get(weekday) ?? [];
    const middle = (key: 'shortest' | 'par' | 'moves'): number =>
      median(some.map((day) => day[key]));
    const others = `(shortest win ${middle('shortest')}, explorer ${middle('moves')})`;
    printFigure(`${name}: par`, middle('par'), `moves ${others}`);
  }
  const atPar = played.filter(({ moves, par }) => moves <= par).length;
  printFigure('The explorer makes par on', (100 * atPar) / played.length, '% of days');
  if (played.length < days.length) throw new Error('Some days are faulty.');
}

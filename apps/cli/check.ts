import { warningsOf } from '@engine/adventure/story-file/warnings';
import { needsLockWords } from '@engine/adventure/world/locks';
import { startState } from '@engine/adventure/world/state';
import { checkStory } from '@engine/adventure/proof/check';
import { describeFairness, type Report } from '@engine/adventure/proof/report';
import { describeProgress, paced, SHORT_CHECK_MS } from '@engine/adventure/proof/search';
import { startSession } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { counted } from '@engine/phrases';
import type { Command } from 'commander';
import { lockWordDraw } from './content/lock-words';
import { addEncodingOption } from './content/options';
import { findNextWorld, findStory } from './content/stories';
import type { Context } from './terminal/context';
import { Failure } from './terminal/failure';

interface CheckOptions {
  readonly encoding?: string;
  readonly json?: boolean;
  readonly seed?: string;
}

const DEFAULT_SEED = 'check';

export function addCheck(program: Command, context: Context): void {
  addEncodingOption(program.command('check'), context)
    .description('check a story, and prove that it can always be won')
    .argument('<id|file>', 'a built-in story, daily, daily:YYYY-MM-DD, or a story file')
    .option('--json', 'print the counts and a win as JSON')
    .option('--seed <text>', `the game whose lock words the win uses (default: ${DEFAULT_SEED})`)
    .action((idOrFile: string, options: CheckOptions) => check(idOrFile, options, context));
}

async function check(idOrFile: string, options: CheckOptions, context: Context): Promise<void> {
  const { out, notes, packageFolder } = context;
  const story = await findStory(idOrFile, packageFolder, options.encoding).catch(
    (error: unknown) => {
      if (options.json) out.line(asJson(NOTHING_CHECKED));
      throw error;
    },
  );
  const seed = options.seed || DEFAULT_SEED;
  const showProgress = paced(
    (states) => notes.line(describeProgress(states), 'faint'),
    Date.now,
    SHORT_CHECK_MS,
  );
  const withWords = lockWordDraw(story, packageFolder);
  const start = withWords(startSession(story, seed)).state;
  const report = checkStory(story, showProgress, { start });

  out.line(options.json ? asJson(report) : summaryOf(story, report));
  const warnings = await nextWarnings(story, idOrFile, context);
  for (const finding of [...report.findings, ...warnings])
    (options.json ? notes : out).line(finding, 'notice');
  for (const { message } of warningsOf(story)) notes.line(`Warning: ${message}`, 'notice');
  if (!options.json && report.solution.length > 0) {
    const { solution } = report;
    out.line(
      `${report.isShortest ? 'The shortest win' : 'A win'} takes ${counted(solution.length, 'move')}: ${solution.join(', ')}.`,
    );
  }
  if (!options.seed && report.solution.length > 0 && needsLockWords(story, startState(story))) {
    notes.line(`The lock words are those of --seed ${seed}.`, 'faint');
  }
  if (report.verdict === 'unfair') throw new Failure(`${story.title} is unfair.`);
  if (report.verdict === 'not proven') throw new Failure(`${story.title} is not proven.`);
  if (!options.json) out.line(`The story is fair: ${describeFairness(report)}`, 'good');
}

async function nextWarnings(story: Story, idOrFile: string, context: Context): Promise<string[]> {
  const found = await findNextWorld(story, idOrFile, context.packageFolder);
  if (story.next === undefined || found) return [];
  return [`The next story, "${story.next}", is neither built in nor a file beside this one.`];
}

type Figures = Omit<Report, 'verdict' | 'findings' | 'waysIn'>;

const NOTHING_CHECKED = {
  rooms: 0,
  things: 0,
  endings: 0,
  states: 0,
  deadEnds: 0,
  solution: [],
  isShortest: false,
  meant: [],
};

function asJson(figures: Figures): string {
  const { rooms, things, endings, states, deadEnds, solution, isShortest, meant } = figures;
  return JSON.stringify({ rooms, things, endings, states, deadEnds, solution, isShortest, meant });
}

function summaryOf({ title }: Story, report: Figures): string {
  const counts = [
    counted(report.rooms, 'room'),
    counted(report.things, 'thing'),
    counted(report.endings, 'ending'),
    counted(report.states, 'state'),
    counted(report.deadEnds, 'dead end'),
  ];
  return `${title}: ${counts.join(', ')}.`;
}

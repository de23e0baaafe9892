// The time of a proof and of a hint, and whether the hints win from states of random play.

import { createGuide } from '@engine/adventure/hints/guide';
import { askForHint, wander, winsByHints } from '@engine/adventure/hints/testing/players';
import { checkStory } from '@engine/adventure/proof/check';
import { type Session, startSession } from '@engine/adventure/play/session';
import type { Story } from '@engine/adventure/world/story';
import { seededRandom } from '@engine/random';
import { lockWordDraw } from '../../apps/cli/content/lock-words';
import { readBuiltInStories } from '../../apps/cli/content/stories';
import { percentile, printFigure } from './figures';

const STATES = 1_000;

export async function benchHints(): Promise<void> {
  const stories = await readBuiltInStories('.');
  for (const story of stories) {
    const started = performance.now();
    const { verdict } = checkStory(story);
    printFigure(`${story.id}: check`, performance.now() - started, 'ms');
    if (verdict !== 'fair') throw new Error(`${story.title} is ${verdict}.`);
    const opening = lockWordDraw(story, '.')(startSession(story, 'bench'));
    followHints(story, opening, Math.ceil(STATES / stories.length));
  }
}

function followHints(story: Story, opening: Session, games: number): void {
  const random = seededRandom(story.id);
  const wanderer = createGuide(story);
  const firsts: number[] = [];
  const all: number[] = [];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const from = wander(story, wanderer, opening, random);
    // A new guide for each game, so that its first hint pays for the whole search.
    const guide = createGuide(story);
    const times: number[] = [];
    const ask = (session: Session): Session => {
      const started = performance.now();
      const hinted = askForHint(story, guide, session);
      times.push(performance.now() - started);
      return hinted;
    };
    if (winsByHints(story, from, ask)) wins++;
    firsts.push(...times.slice(0, 1));
    all.push(...times);
  }
  printFigure(`${story.id}: won by following hints`, wins, `of ${games}`);
  printFigure(`${story.id}: a game's first hint, 95th percentile`, percentile(firsts, 95), 'ms', 1);
  printFigure(`${story.id}: any hint, 95th percentile`, percentile(all, 95), 'ms', 1);
  if (wins < games) throw new Error(`The hints did not always win ${story.title}.`);
}

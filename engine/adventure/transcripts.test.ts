import { cloak, mill } from './testing/examples';
import { hoard } from './testing/hoard';
import { shore } from './testing/stories';
import { authoredTexts, playAsHost, shownTexts, transcriptsOf } from './testing/transcripts';
import { hasEffect } from './world/effects';
import { statusOf } from './world/state';
import { rulesIn } from './world/story';

describe.each([shore, hoard])('$title', (story) => {
  test('its transcripts reach every text that the author wrote', () => {
    const shown = new Set(
      transcriptsOf(story).flatMap((lines) => shownTexts(playAsHost(story, lines))),
    );
    const authored = authoredTexts(story);
    expect(authored.length).toBeGreaterThan(100);
    expect(authored.filter((text) => !shown.has(text))).toEqual([]);
  });

  test('every use that advances it has a nudge', () => {
    const uses = story.things.flatMap((thing) => thing.uses);
    // No win needs the visit to the stacks, so no hint ever leads there.
    const needed = uses.filter(
      ({ sets = [] }) => !['trusted', 'returns-box-open'].includes(sets.join()),
    );
    expect(needed.filter((use) => hasEffect(use) && !use.hint)).toEqual([]);
  });
});

describe.each([cloak, mill])('$title', (story) => {
  const sessions = transcriptsOf(story).map((lines) => playAsHost(story, lines));

  test('its transcripts win and lose', () => {
    expect(sessions.map(({ state }) => statusOf(story, state)).sort()).toEqual(['lost', 'won']);
  });

  test('they reach every text that the author wrote, hints aside', () => {
    const known = new Set([
      ...sessions.flatMap(shownTexts),
      ...rulesIn(story).map(({ hint }) => hint),
    ]);
    expect(authoredTexts(story).filter((text) => !known.has(text))).toEqual([]);
  });
});

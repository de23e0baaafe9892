import { cloak, mill } from '../testing/examples';
import { checkStory } from './check';
import { describeFairness } from './report';
import { vaultStory } from './testing/planted';

test('Cloak of Darkness is fair, and its verdict names the loss that is meant', () => {
  const report = checkStory(cloak);
  expect(report).toMatchObject({ verdict: 'fair', deadEnds: 0, findings: [] });
  expect(describeFairness(report)).toContain('meant: “blundering about in the dark bar twice”.');
});

test('without its mark, that loss is a dead end', () => {
  const events = cloak.events!.map((event) => ({ ...event, meant: undefined }));
  const { verdict, waysIn } = checkStory({ ...cloak, events });
  expect(verdict).toBe('unfair');
  expect(Object.values(waysIn)).toEqual([['s', expect.any(String), expect.any(String)]]);
});

test('a fuse that can always be outrun needs no mark', () => {
  expect(checkStory(mill)).toMatchObject({ verdict: 'fair', meant: [], findings: [] });
});

describe('a time limit', () => {
  const limited = (turns: number, meant = '', keyUse = '') =>
    checkStory(
      vaultStory({
        keyUse,
        more: `clock: {kind: scenery, in: hall, description: Loud., events: [
    {after: turn, adds: {time: 1}, ${meant}}, {after: turn, atLeast: {time: ${turns}}, ends: bitten, ${meant}}]}
counters: {time: {max: ${turns}}}`,
      }),
    );

  test('is unfair, with a word on how to mean it', () => {
    const { verdict, findings } = limited(6);
    expect(verdict).toBe('unfair');
    expect(findings[0]).toMatch(/too little time before the ending "bitten".*"meant"/);
  });

  test('is fair once it is meant', () => {
    expect(limited(6, 'meant: dawdling')).toMatchObject({ verdict: 'fair', meant: ['dawdling'] });
  });

  test('excuses no other dead end', () => {
    const { verdict, findings } = limited(
      6,
      'meant: dawdling',
      '{in: hall, spends: key, text: Snap.}',
    );
    expect(verdict).toBe('unfair');
    expect(findings).toEqual([expect.stringContaining('using the key in Hall spends the key')]);
  });

  test('that is too short is named as the reason that there is no win', () => {
    expect(limited(4).findings[0]).toBe(
      'The story can’t be won in the time that its clocks allow.',
    );
  });

  test('must leave time for a win', () => {
    expect(limited(5, 'meant: dawdling').verdict).toBe('fair');
    expect(limited(4, 'meant: dawdling')).toMatchObject({
      verdict: 'unfair',
      findings: ['The story can’t be won in the time that its clocks allow.'],
    });
  });
});

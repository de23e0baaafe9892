import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { withVersion, readVersioned } from '../../formats/format';
import type { Session } from './session';
import { mill } from '../testing/examples';
import { attic, ATTIC_YAML, play, shore, storyFrom } from '../testing/stories';
import { SHORE_WIN } from '../testing/walkthroughs';
import type { Story } from '../world/story';
import { ADVENTURE_SAVE, restoreSession, toSave } from './session-save';

const written = (session: Session) => JSON.stringify(withVersion(ADVENTURE_SAVE, toSave(session)));

function opened(story: Story, json: string): Session {
  const save = readVersioned(ADVENTURE_SAVE, JSON.parse(json));
  const session = save.ok ? restoreSession(story, save.value) : save;
  if (!session.ok) throw new Error(session.error);
  return session.value;
}

const edited = (from: RegExp, to: string) => storyFrom(ATTIC_YAML.replace(from, to), 'attic');

test('a save brings back the state, the transcript and every undo', () => {
  const line = fc.constantFrom(...SHORE_WIN, 's', 'drop all', 'undo', 'look', 'restart');
  fc.assert(
    fc.property(fc.nat(20), fc.array(line, { maxLength: 30 }), (turns, lines) => {
      const session = play(shore, [...SHORE_WIN.slice(0, turns), ...lines]);
      const { state, history, transcript, seed } = session;
      expect(opened(shore, written(session))).toEqual(
        expect.objectContaining({ state, history, transcript, seed }),
      );
    }),
  );
});

test('a save of version 1 opens and plays on', () => {
  const session = opened(shore, readFileSync(join(__dirname, '../fixtures/save-1.json'), 'utf8'));
  expect(play(shore, SHORE_WIN.slice(8), session).state.ending).toBe('rescued');
  expect(play(shore, 'undo', session).state.carried).toEqual(['key', 'shell']);
});

test('a save of version 3 opens with its fuse as far burnt as it was', () => {
  const session = opened(mill, readFileSync(join(__dirname, '../fixtures/save-3.json'), 'utf8'));
  expect(session.state.counters).toMatchObject({ fuse: 2 });
  expect(play(mill, 'wait; wait', session).state.ending).toBe('too-close');
  expect(play(mill, 'undo', session).state.counters).toMatchObject({ fuse: 3 });
});

test('a counter that the author has added since a save starts at its start, also after an undo', () => {
  const story = edited(/^rooms:/m, 'counters: {oil: {start: 5, max: 9}}\nrooms:');
  const session = opened(story, written(play(attic, 'n')));
  expect([session, play(story, 'undo', session)].map(({ state }) => state.counters)).toEqual([
    { oil: 5 },
    { oil: 5 },
  ]);
});

test('a save at the 1,000th turn is under 100 kB', () => {
  const session = play(shore, Array<string[]>(250).fill(['e', 't key', 'd key', 'w']).flat());
  expect(session.state.turns).toBe(1000);
  expect(written(session).length).toBeLessThan(100_000);
});

describe('an edited story', () => {
  test('opens a save, less the things that are gone', () => {
    const save = written(play(attic, 't light; t iron key; u brass key'));
    const story = edited(/^ {2}light:.*$/m, '  lamp: {in: attic, description: New.}');
    const session = opened(story, save);
    expect(play(story, 't lamp', session).state.carried).toEqual(['iron-key', 'lamp']);
    expect(play(story, 'undo x2', session).state.carried).toEqual([]);
  });

  test('keeps what lay in a room that is gone, and undoes no further than that room', () => {
    const save = written(play(attic, 'u brass key; t light; n; d light; s; t scroll'));
    const story = edited(/roof/g, 'tiles');
    const session = opened(story, save);
    expect(session.history).toHaveLength(1);
    expect(play(story, 't light', session).state.carried).toContain('light');
  });

  test('says so if the player’s own room is gone', () => {
    const save = written(play(attic, 'u brass key; n'));
    expect(() => opened(edited(/roof/g, 'tiles'), save)).toThrow('The story has changed');
  });
});

test('a save of another story is refused', () => {
  expect(() => opened(attic, written(play(shore, 'e')))).toThrow('another story');
});

import { TestBed } from '@angular/core/testing';
import { ActivatedRoute, convertToParamMap } from '@angular/router';
import { type Session, withNote } from '@engine/adventure/play/session';
import { settle, startSite } from '../../../../testing/site';
import { AdventureStore } from './adventure-store';
import { StoryStore } from './story-store';
import { StoryAssistant } from './story-assistant';
import { StoryGuide } from './story-guide';

interface Search {
  signal: AbortSignal;
  report: (states: number) => void;
  answer: () => void;
}

async function open() {
  const hints: Search[] = [];
  const watches: AbortSignal[] = [];
  const guide: Pick<StoryGuide, 'hint' | 'deadEnd'> = {
    hint: (_story, _session, signal, report) =>
      new Promise((resolve) => {
        const answer = () => resolve((session: Session) => withNote(session, 'A hint.'));
        hints.push({ signal, report, answer });
      }),
    deadEnd: (_story, _session, signal) => new Promise(() => watches.push(signal)),
  };
  startSite({ api: null }, [
    AdventureStore,
    { provide: StoryStore, useExisting: AdventureStore },
    StoryAssistant,
    { provide: StoryGuide, useValue: guide },
    { provide: ActivatedRoute, useValue: { snapshot: { paramMap: convertToParamMap({}) } } },
  ]);
  const [store, assistant] = [TestBed.inject(AdventureStore), TestBed.inject(StoryAssistant)];
  await settle();
  const play = async (...lines: string[]) => {
    for (const line of lines) {
      await store.submit(line);
      if (store.session()?.request === 'hint') assistant.hint();
      await settle();
      await jest.advanceTimersByTimeAsync(1_000);
    }
  };
  const hintsGiven = () => JSON.stringify(store.session()?.transcript).split('A hint.').length - 1;
  return { assistant, hints, watches, play, hintsGiven };
}

test('a hint asked for twice is searched for once, with its progress', async () => {
  const { assistant, hints, play, hintsGiven } = await open();
  await play('e. hint', 'hint');
  expect(hints).toHaveLength(1);
  hints[0]!.report(1_001);
  expect(assistant.progress()).toBe(1_001);
  hints[0]!.answer();
  await settle();
  expect([hintsGiven(), assistant.isThinking(), assistant.progress()]).toEqual([1, false, 0]);
});

test('a hint is dropped after undo and another move to the same room and turn', async () => {
  const { assistant, hints, play, hintsGiven } = await open();
  await play('e', 't key', 'hint', 'undo', 't shell');
  hints[0]!.answer();
  await settle();
  expect([hints[0]!.signal.aborted, hintsGiven(), assistant.isThinking()]).toEqual([
    true,
    0,
    false,
  ]);
});

test('the watch for dead ends is ended by a move, by a hint and by leaving', async () => {
  const { hints, watches, play } = await open();
  await play('e', 'w');
  expect(watches.map(({ aborted }) => aborted)).toEqual([true, false]);
  await play('hint');
  expect([watches[1]!.aborted, hints[0]!.signal.aborted]).toEqual([true, false]);
  TestBed.resetTestingModule();
  expect(hints[0]!.signal.aborted).toBe(true);
});

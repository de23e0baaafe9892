import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { announceOnPause, Announcer, GATHER_MS, PAUSE_MS } from './announcer';
import { Spoken } from './spoken';

const region = () => [...document.querySelectorAll<HTMLElement>('.announcer')].at(-1)!;

/** What the region is given in this time, if anything. */
async function heard(ms = GATHER_MS) {
  region()?.replaceChildren();
  TestBed.tick();
  await jest.advanceTimersByTimeAsync(ms);
  return region().textContent.trim();
}

afterEach(() => document.body.replaceChildren());

test('what is said in one moment is one string, in order, with a stop after each line', async () => {
  const announcer = TestBed.inject(Announcer);
  announcer.say('Beach\nIt is “sandy.”');
  announcer.say('…');
  announcer.say('Taken.', 'en');
  expect(await heard()).toBe('Beach. It is “sandy.” Taken.');
  expect([region().lang, region().childNodes.length]).toEqual(['en', 1]);
});

test('the same message twice differs in its last space', async () => {
  const texts = new Set();
  for (const message of ['Taken.', 'Taken.']) {
    TestBed.inject(Announcer).say(message);
    expect(await heard()).toBe(message);
    texts.add(region().textContent);
  }
  expect(texts.size).toBe(2);
});

test('the region goes into an open dialog, and comes back', async () => {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  for (const home of [dialog, document.body]) {
    dialog.open = home === dialog;
    TestBed.inject(Announcer).say('Imported.');
    await heard();
    expect(region().parentNode).toBe(home);
  }
});

test('a text that waits for a pause is not said between letters, nor twice', async () => {
  const draft = signal('s');
  TestBed.runInInjectionContext(() => announceOnPause(() => draft() && 'Too short.'));
  expect(await heard(PAUSE_MS - 1)).toBe('');
  draft.set('st');
  expect(await heard(PAUSE_MS - 1)).toBe('');
  expect(await heard(GATHER_MS + 1)).toBe('Too short.');
  draft.set('sto');
  expect(await heard(2 * PAUSE_MS)).toBe('');
});

test('an element says only its new lines, without what is hidden or pressed', async () => {
  @Component({
    imports: [Spoken],
    template: `<div appSpoken>
      @for (line of lines(); track line) {
        <p>{{ line }} <b aria-hidden="true">✓</b><button>Undo</button></p>
      }
    </div>`,
    changeDetection: ChangeDetectionStrategy.OnPush,
  })
  class Notes {
    lines = signal(['One', 'Two']);
  }
  const { componentInstance: notes } = TestBed.createComponent(Notes);
  expect(await heard()).toBe('One. Two.');
  notes.lines.set(['Zero', 'One', 'Two']);
  expect(await heard()).toBe('Zero.');
});

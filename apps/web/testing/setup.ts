import '@angular/localize/init';
import { TextDecoder, TextEncoder } from 'node:util';
import { setupZonelessTestEnv } from 'jest-preset-angular/setup-env/zoneless';

setupZonelessTestEnv();

// jsdom lacks these.
Object.assign(window, {
  TextDecoder,
  TextEncoder,
  ResizeObserver: jest.fn(() => ({ observe: jest.fn(), disconnect: jest.fn() })),
  PerformanceObserver: jest.fn(() => ({ observe: jest.fn(), disconnect: jest.fn() })),
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
});
Object.assign(Element.prototype, { scrollIntoView: jest.fn(), scrollTo: jest.fn() });
document.elementFromPoint = () => null;
Object.assign(HTMLDialogElement.prototype, {
  showModal(this: HTMLDialogElement) {
    this.open = true;
  },
  close(this: HTMLDialogElement, returnValue = '') {
    if (!this.open) return;
    Object.assign(this, { open: false, returnValue }).dispatchEvent(new Event('close'));
  },
});

Object.assign(navigator, { storage: { persist: async () => true } });

// These start a worker from `import.meta.url`, which CommonJS can't parse.
jest.mock('../src/app/guessing/round/advice', () => jest.requireActual('./workers'));
jest.mock('../src/app/adventure/play/story-guide', () => jest.requireActual('./workers'));
jest.mock('../src/app/adventure/daily/par-finder', () => jest.requireActual('./workers'));
jest.mock('../src/app/adventure/stories/story-files', () => jest.requireActual('./workers'));
jest.mock('../src/app/lists/list-reader', () => jest.requireActual('./workers'));

beforeEach(() => {
  jest.useFakeTimers({ now: new Date(2026, 11, 25, 12) });
  localStorage.clear();
});

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

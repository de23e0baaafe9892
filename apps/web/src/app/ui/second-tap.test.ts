import { TestBed } from '@angular/core/testing';
import { DOUBLE_TAP_MS, guardSecondTaps } from './second-tap';

/** Two keys side by side, which meet at x = 50. */
let keys: HTMLElement[];
let pressed: string[];

function add(name: string) {
  const button = document.body.appendChild(document.createElement('button'));
  button.addEventListener('click', () => pressed.push(name));
  return button;
}

function tap(x: number, { pointerType = 'touch', detail = 1 } = {}) {
  const key = document.elementFromPoint(x, 0)!;
  key.dispatchEvent(Object.assign(new Event('pointerdown'), { pointerType }));
  const click = new MouseEvent('click', { clientX: x, detail, cancelable: true });
  key.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: Date.now() }));
}

beforeEach(() => {
  pressed = [];
  keys = [add('A'), add('B')];
  document.elementFromPoint = (x) => keys[x < 50 ? 0 : 1]!;
  TestBed.runInInjectionContext(guardSecondTaps);
});

test('the same key, or the next one, can be tapped at any speed', () => {
  for (const x of [45, 45, 55, 45]) tap(x);
  expect(pressed).toEqual(['A', 'A', 'B', 'A']);
});

test('what has just appeared takes no tap until the finger pauses', () => {
  tap(20);
  keys[0] = add('Restart');
  for (const x of [20, 32, 12]) {
    jest.advanceTimersByTime(DOUBLE_TAP_MS - 1);
    tap(x);
  }
  expect(pressed).toEqual(['A']);
  jest.advanceTimersByTime(DOUBLE_TAP_MS);
  tap(20);
  expect(pressed).toEqual(['A', 'Restart']);
});

test('a slow double click is still one', () => {
  tap(20, { pointerType: 'mouse' });
  keys[0] = add('Restart');
  jest.advanceTimersByTime(DOUBLE_TAP_MS * 2);
  tap(20, { pointerType: 'mouse', detail: 2 });
  expect(pressed).toEqual(['A']);
});

test.each([
  ['a finger that has moved', () => tap(45)],
  ['a mouse that has moved a little', () => tap(25, { pointerType: 'mouse' })],
  ['the keyboard', () => keys[0]!.click()],
])('%s reaches it at once', (_, act) => {
  tap(20);
  keys[0] = add('Restart');
  act();
  expect(pressed).toEqual(['A', 'Restart']);
});

test.each([
  ['a finger', { detail: 1 }],
  ['a mouse', { pointerType: 'mouse', detail: 2 }],
])(
  'a double tap by %s presses a single-tap button once, and leaves its neighbour free',
  (_, second) => {
    keys[0]!.dataset['singleTap'] = '';
    tap(48, { ...second, detail: 1 });
    tap(48, second);
    tap(55, { ...second, detail: 1 });
    jest.advanceTimersByTime(DOUBLE_TAP_MS);
    tap(45);
    expect(pressed).toEqual(['A', 'B', 'A']);
  },
);

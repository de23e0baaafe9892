// Runs in the page under test, before its own scripts. It is plain text to the benchmark, since a
// bundled function would bring the bundler's helpers with it.

/**
 * Angular often draws inside an animation frame, from where `requestAnimationFrame` would wait for
 * one frame too many. A resize observer reports in the frame that is being made.
 * @returns {Promise<number>} the time once the page, as it is now, has been painted
 */
const painted = () =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      setTimeout(() => resolve(performance.now()));
    });
    observer.observe(document.body);
  });

/** @template T @param {() => T} find @returns {Promise<NonNullable<T>>} */
const until = (find) =>
  new Promise((resolve) => {
    const look = () => {
      const found = find();
      if (!found) return;
      observer.disconnect();
      resolve(found);
    };
    const observer = new MutationObserver(look);
    observer.observe(document, {
      subtree: true,
      attributeFilter: ['hidden'],
      childList: true,
      characterData: true,
    });
    look();
  });

const result = () => document.querySelector('[role=status], [role=log] > :last-child')?.textContent;

/** @param {string | null | undefined} before */
const resultShown = (before) => until(() => result() !== before).then(painted);

let shift = 0;
new PerformanceObserver((shifts) => {
  for (const entry of shifts.getEntries()) shift += Number(Reflect.get(entry, 'value'));
}).observe({ type: 'layout-shift' });

/** Makes a move as soon as the page shows its control. @param {string} selector @param {string} text */
async function firstMove(selector, text) {
  const control = await until(() => document.querySelector(selector));
  await painted();
  const [before, shiftBefore] = [result(), shift];
  if (control instanceof HTMLInputElement) {
    control.value = text;
    control.dispatchEvent(new Event('input'));
    control.form?.requestSubmit();
  } else if (control instanceof HTMLElement) control.click();
  const accepted = await resultShown(before);
  const [paint] = performance.getEntriesByName('first-contentful-paint');
  return { accepted, painted: paint?.startTime, shift: shiftBefore };
}

/** Follows the home page's first link as soon as it shows, and times that. */
async function firstLink() {
  const link = await until(() => document.querySelector('.home:not([hidden]) .games a'));
  const accepted = await painted();
  if (link instanceof HTMLElement) link.click();
  if (location.hash !== '#/twogg') throw new Error('The link led nowhere.');
  return { accepted, painted: accepted, shift };
}

/** Times the next key press, from the key to the frame that shows its result. */
const nextPress = () =>
  new Promise((resolve) => {
    const before = result();
    const time = (/** @type {Event} */ event) =>
      resultShown(before).then((shown) => resolve(shown - event.timeStamp));
    addEventListener('keydown', time, { capture: true, once: true });
  });

/** Times the next tap on a key that types, from the finger's lift to the frame with its letter. */
const nextTap = () =>
  new Promise((resolve) => {
    // Angular has asked for its frame by the time that the click reaches the window.
    const time = (/** @type {Event} */ event) =>
      requestAnimationFrame(() => painted().then((shown) => resolve(shown - event.timeStamp)));
    addEventListener('click', time, { once: true });
  });

/** Times the next key in a text box, from its press to the frame that shows all that it changed. */
const nextKey = () =>
  new Promise((resolve) => {
    const time = (/** @type {Event} */ { timeStamp }) => {
      const measure = () => painted().then((shown) => resolve(shown - timeStamp));
      addEventListener('input', () => requestAnimationFrame(measure), { once: true });
    };
    addEventListener('keydown', time, { capture: true, once: true });
  });

/** Times a link, from its tap to the frame with what it leads to. @param {string} link @param {string} sought */
async function timeToShow(link, sought) {
  const control = await until(() => document.querySelector(link));
  const start = performance.now();
  if (control instanceof HTMLElement) control.click();
  await until(() => document.querySelector(sought));
  return (await painted()) - start;
}

Object.assign(window, { firstLink, firstMove, nextKey, nextPress, nextTap, timeToShow });

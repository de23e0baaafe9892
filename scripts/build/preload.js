// Inlined into index.html. It asks at once for all that the address's page will ask for in turn.
// A wrong guess costs only a download. The files are in an attribute (first-visits.ts makes them),
// so that this text, and its hash in a content security policy, stay the same from build to build.

/** @type {import('./preload-data').FirstVisits} */
const { pages, translations } = JSON.parse(document.currentScript?.dataset['files'] ?? '');
/** @type {import('@engine/site').SiteSettings} */
const { api, lists, start } = JSON.parse(
  document.getElementById('site-settings')?.textContent ?? '',
);
const prefix = `wordhoard:${new URL('.', document.baseURI).pathname}:`;

/** @param {string} href */
function preload(href) {
  const kind = href.endsWith('.js')
    ? { rel: 'modulepreload' }
    : { rel: 'preload', as: 'fetch', crossOrigin: '' };
  document.head.append(Object.assign(document.createElement('link'), kind, { href }));
}

/** @returns {Record<string, string>} */
function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

const saves = stored();
const hasSave = (start = '') => Object.keys(saves).some((key) => key.startsWith(prefix + start));
const preferred = hasSave() ? [] : navigator.languages.map((tag) => tag.split('-')[0] ?? '');
const first = preferred.find((tag) => tag in translations) ?? 'en';
const { page: language = first, words = first } =
  JSON.parse(saves[`${prefix}languages`] ?? '{}').data ?? {};

function preloadPage() {
  const [name, below] = (location.hash.slice(2) || (!location.hash && start) || 'home').split('/');
  const { scripts = [], firstData = {} } = pages[name ?? ''] ?? {};
  scripts.forEach(preload);
  const data = firstData[words];
  if (!data || below || hasSave(`${name}.`) || (data.isWord && lists[0]?.id !== 'english')) return;
  preload(api === null ? data.file : api + data.path);
}

preloadPage();
translations[language]?.forEach(preload);
// The first use of `Intl` takes a slow phone a tenth of a second, which is free while files download.
if (language !== 'en' || location.hash.startsWith('#/adventure')) {
  requestAnimationFrame(() =>
    setTimeout(() => new Intl.ListFormat(language === 'en' ? 'en-GB' : language)),
  );
}
// A link of the first screen may be followed before the app has started.
addEventListener('hashchange', () => document.getElementById('first-screen') && preloadPage());

const viewer = /** @type {HTMLElement} */ (document.querySelector('#viewer'));

/**
 * What Swagger UI leaves out for screen readers and keyboards, by selector.
 * @type {Record<string, (tag: Element) => object>}
 */
const ATTRIBUTES = {
  '.information-container': () => ({ role: 'banner' }),
  '.opblock-tag': () => ({ 'aria-level': 2 }),
  '.opblock h4, .opblock h5': () => ({ 'aria-level': 3 }),
  '.parameters :is(input, select)': (field) => ({
    'aria-label': field.closest('tr')?.dataset['paramName'],
  }),
  'table[role=region]': ({ id }) => ({ 'aria-label': id.replaceAll('_', ' ') }),
  pre: () => ({ tabindex: 0 }),
};

new MutationObserver(() => {
  for (const [selector, attributesOf] of Object.entries(ATTRIBUTES)) {
    for (const element of viewer.querySelectorAll(selector)) {
      for (const [name, value] of Object.entries(attributesOf(element))) {
        element.setAttribute(name, value);
      }
    }
  }
}).observe(viewer, { childList: true, subtree: true });

/** A browser takes seconds to lay out a whole list. */
const MAX_SHOWN = 20_000;

/** @param {string} text */
function shortened(text) {
  if (text.length <= MAX_SHOWN) return text;
  return `Only the start is shown. Download has all of it.\n\n${text.slice(0, MAX_SHOWN)}…`;
}

/**
 * Cuts only what is shown, so the buttons to copy and download still give the whole reply.
 * @param {unknown} original
 * @param {{ React: { createElement: (...parts: unknown[]) => unknown } }} system
 * @returns {(props: { children: string }) => unknown}
 */
function withShortText(original, { React }) {
  return (props) => React.createElement(original, props, shortened(props.children));
}

Reflect.get(
  window,
  'SwaggerUIBundle',
)({
  domNode: viewer,
  url: new URL('openapi.json', document.baseURI).href,
  // The badge would send this server's address to swagger.io.
  validatorUrl: null,
  tryItOutEnabled: true,
  // Each route shows its own schemas.
  defaultModelsExpandDepth: -1,
  // Its colours are too faint, and it is slow on a whole list.
  syntaxHighlight: false,
  // It shows a reply's text, yet spends seconds storing the parsed forms of a whole list.
  responseInterceptor: (/** @type {object} */ reply) => ({ ...reply, body: null, obj: null }),
  plugins: [
    // There is one server, so there is nothing to choose.
    { components: { ServersContainer: () => null } },
    { wrapComponents: { PlainTextViewer: withShortText } },
  ],
});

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
  // There is one server, so there is nothing to choose.
  plugins: [{ components: { ServersContainer: () => null } }],
});

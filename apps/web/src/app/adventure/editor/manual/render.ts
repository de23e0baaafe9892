// Pages of docs/ as one text of HTML, in which each link between them leads to a heading.

import GithubSlugger from 'github-slugger';
import { Marked, type RendererObject, type Tokens } from 'marked';

export interface Heading {
  /** The page's name for its title, and `page--anchor` for any other. */
  readonly id: string;
  readonly text: string;
  readonly depth: number;
}

export interface RenderedManual {
  readonly html: string;
  readonly headings: readonly Heading[];
}

/** `pages` are Markdown, by their names without `.md`. `addressOf` gives a heading's address. */
export function renderManual(
  pages: Readonly<Record<string, string>>,
  addressOf: (id: string) => string,
): RenderedManual {
  const headings: Heading[] = [];
  const html = Object.entries(pages).map(([page, markdown]) => {
    const slugger = new GithubSlugger();
    const renderer: RendererObject = {
      heading({ tokens, depth }) {
        const text = this.parser.parseInline(tokens, this.parser.textRenderer);
        // As on GitHub, which is what the links were written for.
        const id = idOf(page, slugger.slug(text));
        const isTitle = depth === 1;
        headings.push({ id: isTitle ? page : id, text, depth });
        // The editor has the h1.
        const tag = `h${Math.min(depth + 1, 6)}`;
        const ids = isTitle ? `${page} ${id}` : id;
        return `<${tag} data-ids="${escaped(ids)}" tabindex="-1">${this.parser.parseInline(tokens)}</${tag}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^https?:/.test(href))
          return `<a href="${escaped(href)}" target="_blank" rel="noopener">${text}</a>`;
        const [file = '', anchor] = href.split('#');
        const target = file ? file.replace(/^\.\/|\.md$/g, '') : page;
        if (!Object.hasOwn(pages, target)) return `${text} ${inSource(file)}`;
        const id = anchor ? idOf(target, anchor) : target;
        return `<a href="${escaped(addressOf(id))}" data-to="${escaped(id)}">${text}</a>`;
      },
      // It may scroll sideways, which a keyboard can do only to what has the focus.
      code: ({ text }) => `<pre tabindex="0"><code>${escaped(text)}</code></pre>`,
      table({ header, rows }) {
        const inline = ({ tokens }: Tokens.TableCell): string => this.parser.parseInline(tokens);
        // A narrow table is shown a row at a time, each cell with its column's name.
        const labels = header.map(({ tokens }) =>
          escaped(this.parser.parseInline(tokens, this.parser.textRenderer)),
        );
        const head = header.map((cell) => `<th scope="col">${inline(cell)}</th>`).join('');
        const body = rows.map((row) => {
          const cells = row.map(
            (cell, at) => `<td data-label="${labels[at]}">${inline(cell)}</td>`,
          );
          return `<tr>${cells.join('')}</tr>`;
        });
        return `<table><thead><tr>${head}</tr></thead><tbody>${body.join('')}</tbody></table>`;
      },
      // The site has none of the docs' pictures, and the docs' own tags are never run.
      image: ({ text }) => escaped(text),
      html: ({ text }) => escaped(text.replace(/<!--.*?-->/gs, '')),
    };
    return new Marked({ renderer }).parse(markdown, { async: false });
  });
  return { html: html.join(''), headings };
}

function idOf(page: string, anchor: string): string {
  return `${page}--${anchor}`;
}

/** In place of a link to a file that the site doesn't have. */
function inSource(file: string): string {
  const path = file.startsWith('../') ? file.slice('../'.length) : `docs/${file}`;
  return `<small>(${escaped(path)} in Wordhoard’s source)</small>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

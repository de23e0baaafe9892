import { DestroyRef, Directive, ElementRef, inject } from '@angular/core';
import { Announcer, linesOf } from './announcer';

const UNSPOKEN = '[aria-hidden=true], [aria-live=off], button';
const BLOCKS = 'div, h2, h3, li, p';

/**
 * Announces an element's lines, in order, as each appears or changes. `aria-live` serves only for
 * an element that holds one string, and has nothing said beside it.
 */
@Directive({ selector: '[appSpoken]' })
export class Spoken {
  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const announcer = inject(Announcer);
    let known = new Set<string>();
    const news = (): string => {
      const lines = element.isConnected ? linesOf(textIn(element)) : [];
      const fresh = lines.filter((line) => !known.has(line));
      known = new Set(lines);
      return fresh.join('\n');
    };
    const changes = new MutationObserver(() =>
      announcer.say(news, element.closest<HTMLElement>('[lang]')?.lang),
    );
    changes.observe(element, { subtree: true, childList: true, characterData: true });
    inject(DestroyRef).onDestroy(() => changes.disconnect());
  }
}

/** Unlike `innerText`, it leaves out what a screen reader does. */
function textIn(parent: Element): string {
  const parts = [...parent.childNodes].map((node) => {
    if (node instanceof Text) return node.data.replace(/\s+/g, ' ');
    if (!(node instanceof Element) || node.matches(UNSPOKEN)) return '';
    return node.matches(BLOCKS) ? `\n${textIn(node)}\n` : textIn(node);
  });
  return parts.join('');
}

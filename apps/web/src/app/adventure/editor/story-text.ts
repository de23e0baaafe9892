import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  completionKeymap,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import {
  HighlightStyle,
  type IndentContext,
  indentService,
  syntaxHighlighting,
} from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Line } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Fault } from '@engine/adventure/story-file/faults';
import { indentUnder, suggestionsAt } from '@engine/adventure/editor/completion';
import { tags } from '@lezer/highlight';

export interface Mark extends Fault {
  readonly severity: 'error' | 'warning';
}

const THEME = EditorView.theme({
  '&': { height: '100%', background: 'var(--card)', color: 'var(--ink)' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 0, background: 'var(--well)', color: 'var(--faint-ink)' },
  '.cm-tooltip': { border: '1px solid var(--edge)', background: 'var(--card)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent)',
    color: 'var(--on-accent)',
  },
});
const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.comment, color: 'var(--faint-ink)' },
]);

function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\w-]*/);
  if (!word || (word.text === '' && !context.explicit)) return null;
  const text = context.state.doc.toString();
  const nextLine = `\n${' '.repeat(word.from - context.state.doc.lineAt(word.from).from + 2)}`;
  const options = suggestionsAt(text, text.slice(0, word.from)).map(
    ({ label, isKey, isHeading, about }) => ({
      label,
      apply: isKey ? `${label}:${isHeading ? nextLine : ' '}` : label,
      info: about,
    }),
  );
  return { from: word.from, options, validFor: /^[\w-]*$/ };
}

/** The YAML mode alone keeps a new line level with the field above it. */
function indentAfterEnter(context: IndentContext, at: number): number | undefined {
  return context.simulatedBreak === at ? indentUnder(context.lineAt(at, -1).text) : undefined;
}

/** CodeMirror, with completion and the faults on their lines. Escape and then Tab moves on. */
@Component({
  selector: 'app-story-text',
  template: '',
  styles:
    ':host { display: block; overflow: hidden; border: 1px solid var(--edge); border-radius: var(--radius-m); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryText {
  readonly text = input.required<string>();
  readonly marks = input.required<readonly Mark[]>();
  readonly edited = output<string>();

  private readonly view = new EditorView({
    parent: inject<ElementRef<HTMLElement>>(ElementRef).nativeElement,
  });
  /** The text as it was last given or typed. */
  private shown: string | undefined;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.view.destroy());
    effect(() => {
      if (this.text() === this.shown) return;
      this.shown = this.text();
      // Another story starts afresh, so that undo can't reach back into the last one.
      this.view.setState(this.stateOf(this.shown));
    });
    effect(() => {
      const diagnostics = this.marks().map(({ line, message, severity }): Diagnostic => {
        const { from, to } = this.lineAt(line);
        return { from, to, message, severity };
      });
      this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    });
  }

  goTo(line: number): void {
    const { to } = this.lineAt(line);
    this.view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: 'center' }),
    });
    this.view.focus();
  }

  private lineAt(line: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines));
  }

  private stateOf(doc: string): EditorState {
    return EditorState.create({
      doc,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        indentService.of(indentAfterEnter),
        yaml(),
        syntaxHighlighting(COLOURS),
        autocompletion({ override: [complete], icons: false, defaultKeymap: false }),
        keymap.of([
          // Enter always makes a new line, since a finished word may also begin a suggestion.
          ...completionKeymap.filter(({ key }) => key !== 'Enter'),
          { key: 'Tab', run: acceptCompletion },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        THEME,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          'aria-label': 'Story',
          'aria-description': 'Tab indents. To move on, press Escape and then Tab.',
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          this.shown = state.doc.toString();
          this.edited.emit(this.shown);
        }),
      ],
    });
  }
}

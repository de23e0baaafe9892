import { ChangeDetectionStrategy, Component, output } from '@angular/core';

@Component({
  selector: 'app-editor-help',
  template: `
    <p>
      A line is a field, a colon, a space and a value. What belongs to a field goes below it, two
      spaces further in. Put quotes around a text that holds a colon or a #.
    </p>
    <p>This is a room with an exit. An exit leads one way, so give the yard one that leads back.</p>
    <pre>{{ room }}</pre>
    <p>This is a thing that the player can take.</p>
    <pre>{{ thing }}</pre>
    <p>
      <b>Ctrl+Space</b> lists what can be typed at the cursor. <b>Tab</b> takes a suggestion, or
      else indents, and <b>Shift+Tab</b> undoes an indent. To move on from the text, press
      <b>Escape</b> and then <b>Tab</b>.
    </p>
    <p>
      The manual has every field, and builds a story step by step. To see that story, choose
      <b>Open</b> and then <b>The manual’s story</b>.
    </p>
    <button type="button" class="primary" (click)="manualWanted.emit()">Read the manual</button>
  `,
  styles: `
    pre {
      padding: var(--space-2);
      border-radius: var(--radius-m);
      background: var(--well);
      font-size: var(--text-s);
      white-space: pre-wrap;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorHelp {
  readonly manualWanted = output();

  protected readonly room = `rooms:
  hall:
    name: Hall
    description: Bare.
    exits:
      north: yard`;
  protected readonly thing = `things:
  key:
    in: hall
    description: Small.`;
}

import { ChangeDetectionStrategy, Component } from '@angular/core';

/** The legend of the three clues and, as content, whatever stands above the tiles. */
@Component({
  selector: 'app-board-heading',
  template: `
    <div><ng-content /></div>
    <span class="legend" aria-hidden="true" i18n="A narrow column’s heading">in the word</span>
    <span class="legend" aria-hidden="true" i18n="A narrow column’s heading">in<br />place</span>
    <span class="legend" aria-hidden="true" i18n="A narrow column’s heading">length</span>
  `,
  styleUrl: './columns.css',
  styles: `
    :host {
      align-items: end;
      padding: 0 var(--space-1) 2px;
      border-bottom: 1px solid var(--line);
    }

    div {
      text-align: start;
    }

    .legend {
      color: var(--faint-ink);
      font-size: 0.6875rem;
      line-height: 1.15;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BoardHeading {}

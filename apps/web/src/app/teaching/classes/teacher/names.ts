import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** Names with commas between them, each in its own direction of writing. */
@Component({
  selector: 'app-names',
  // A line break before a comma would show as a space.
  // prettier-ignore
  template: `@for (name of names(); track $index) {<bdi>{{ name }}</bdi>{{ $last ? '' : ', ' }}}`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Names {
  readonly names = input.required<readonly string[]>();
}

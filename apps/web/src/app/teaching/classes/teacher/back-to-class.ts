import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { SchoolClass } from '@engine/teaching/classes/saves';

@Component({
  selector: 'app-back-to-class',
  imports: [RouterLink],
  template: `
    <a class="button" [routerLink]="['/class/taught', school().id]" i18n
      >Back to <bdi>{{ school().name }}</bdi></a
    >
  `,
  styles: `
    a {
      gap: 0.3em;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BackToClass {
  readonly school = input.required<SchoolClass>();
}

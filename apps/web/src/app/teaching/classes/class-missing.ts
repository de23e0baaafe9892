import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';

@Component({
  selector: 'app-class-missing',
  imports: [RouterLink],
  template: `
    <p class="problem" role="alert" i18n>
      That class is not in this browser. Its link brings it here.
    </p>
    <a class="button" routerLink="/" i18n>Wordhoard home</a>
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ClassMissing {}

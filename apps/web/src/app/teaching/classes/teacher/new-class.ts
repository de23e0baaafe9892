import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router } from '@angular/router';
import { MAX_NAME_LENGTH, tidyName } from '@engine/lists/names';
import { readRegister } from '@engine/teaching/classes/read-register';
import { makeClass } from '@engine/teaching/classes/register';
import { newId } from '../../../core/saves/new-id';
import { RegisterBox } from './register-box';
import { describeNameFault, describeRegisterFault } from './register-wording';
import { TaughtClasses } from './taught-classes';

const ID_LENGTH = 8;

@Component({
  selector: 'app-new-class',
  imports: [FormsModule, RegisterBox],
  template: `
    <form class="card stack" (ngSubmit)="make()">
      <h2 i18n>Make a class</h2>
      <p class="aside" i18n>
        Set lists week by week, give your pupils one link, and see the whole term’s results. There
        are no accounts: the class stays in this browser.
      </p>
      <label class="field">
        <ng-container i18n>Class name</ng-container>
        <input
          name="name"
          dir="auto"
          autocomplete="off"
          [maxlength]="maxLength"
          [(ngModel)]="name"
        />
      </label>
      <app-register-box [(text)]="register" [told]="problem()" />
      @if (problem()) {
        <p class="problem" role="alert">{{ problem() }}</p>
      }
      <button type="submit" class="primary" i18n>Make the class</button>
    </form>
  `,
  styles: `
    form {
      max-width: 37rem;
      margin-inline: auto;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewClass {
  private readonly classes = inject(TaughtClasses);
  private readonly router = inject(Router);
  /** Made once, so that a second press makes no second class. */
  private readonly id = newId().slice(-ID_LENGTH);

  protected readonly maxLength = MAX_NAME_LENGTH;
  protected readonly name = signal('');
  protected readonly register = signal('');
  protected readonly problem = signal('');

  protected make(): void {
    const [id, name] = [this.id, tidyName(this.name())];
    const read = readRegister(this.register());
    const made = read.ok ? makeClass({ id, name }, read.value, Date.now()) : read;
    const nameFault = describeNameFault({ id, name }, this.classes.all());
    this.problem.set(nameFault || (made.ok ? '' : describeRegisterFault(made.error)));
    if (made.ok && !nameFault && this.classes.add(made.value))
      void this.router.navigate(['/class/taught', id], { replaceUrl: true });
  }
}

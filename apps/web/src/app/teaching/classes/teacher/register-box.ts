import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { groupBy } from '@engine/group';
import { nameKey } from '@engine/lists/names';
import { readRegister } from '@engine/teaching/classes/read-register';
import { makeClass } from '@engine/teaching/classes/register';
import { describeRegisterFault } from './register-wording';
import { Verbatim } from '../../../ui/verbatim';
import { pupilCount } from '../../../results/wording';

/** Takes a pasted register, and shows how it is read. */
@Component({
  selector: 'app-register-box',
  imports: [FormsModule, Verbatim],
  template: `
    <label class="field">
      <ng-container i18n>Pupils</ng-container>
      <textarea
        appVerbatim
        rows="7"
        dir="auto"
        aria-describedby="register-help"
        [placeholder]="example"
        [(ngModel)]="text"
        [ngModelOptions]="{ standalone: true }"
      ></textarea>
    </label>
    <p id="register-help" class="aside" i18n>
      First names or nicknames, one on each line. Everyone who gets the link sees them. For groups,
      put a heading such as “Red:” above each, or paste two columns.
    </p>
    @if (fault(); as fault) {
      <p class="aside problem">{{ fault }}</p>
    }
    @if (groups().length > 0) {
      <ul class="plain-list" aria-label="Pupils read" i18n-aria-label>
        @for (pupils of groups(); track $index) {
          <li>
            <b>
              @if (pupils[0]?.group; as group) {
                <bdi>{{ group }}</bdi> ·
              }
              {{ pupilCount(pupils.length) }}</b
            >
            @for (pupil of pupils; track $index) {
              &ngsp;<bdi class="name">{{ pupil.name }}</bdi>
            }
          </li>
        }
      </ul>
    }
  `,
  styles: `
    ul,
    li {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1);
      font-size: var(--text-s);
    }

    li,
    b {
      width: 100%;
    }

    .name {
      padding-inline: var(--space-2);
      border-radius: var(--radius-s);
      background: var(--wash);
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RegisterBox {
  readonly text = model('');
  readonly told = input('');

  protected readonly pupilCount = pupilCount;
  protected readonly example = `${$localize`:a group of pupils|:Red:`}\nAna\nBen\n\n${$localize`:a group of pupils|:Blue:`}\nCem`;
  private readonly read = computed(() => readRegister(this.text()));
  protected readonly groups = computed(() => {
    const read = this.read();
    return read.ok ? [...groupBy(read.value, ({ group }) => nameKey(group)).values()] : [];
  });
  /** Told while it is typed, unless the form around it has told it since. */
  protected readonly fault = computed(() => {
    const read = this.read();
    const made = read.ok ? makeClass({ id: '', name: '' }, read.value, 0) : read;
    const text = made.ok || made.error.code === 'nobody' ? '' : describeRegisterFault(made.error);
    return text === this.told() ? '' : text;
  });
}

import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  LOCALE_ID,
  output,
} from '@angular/core';
import { FormsModule } from '@angular/forms';

const LANGUAGES =
  `af ar bg bn ca cs cy da de el en eo es et eu fa fi fr ga gd gl he hi hr hu hy id is
  it ja ka ko la lt lv mi mk ms mt nl no pa pl pt ro ru sk sl sq sr sv sw ta th tr uk ur vi zh`.split(
    /\s+/,
  );

/** Names a BCP 47 tag in the page's own language. */
export function injectLanguageName(): (tag: string) => string {
  const names = new Intl.DisplayNames(inject(LOCALE_ID), { type: 'language' });
  return (tag) => names.of(tag) ?? tag;
}

let fieldsMade = 0;

@Component({
  selector: 'app-language-field',
  imports: [FormsModule],
  template: `
    <div class="field">
      <label [for]="id">Language</label>
      <select [id]="id" [ngModel]="language()" (ngModelChange)="chosen.emit($event)">
        <option [ngValue]="null">Not set</option>
        @for (option of options(); track option.tag) {
          <option [ngValue]="option.tag">{{ option.name }}</option>
        }
      </select>
    </div>
  `,
  styles: '.field > label { font-weight: inherit; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageField {
  readonly language = input.required<string | null>();
  readonly chosen = output<string | null>();

  private readonly nameOf = injectLanguageName();
  private readonly collator = new Intl.Collator(inject(LOCALE_ID));

  protected readonly id = `language-${fieldsMade++}`;
  /** A list that came by link may have a tag of its own, such as `pt-BR`. */
  protected readonly options = computed(() =>
    [...new Set([...LANGUAGES, this.language() ?? []].flat())]
      .map((tag) => ({ tag, name: this.nameOf(tag) }))
      .sort((one, other) => this.collator.compare(one.name, other.name)),
  );
}

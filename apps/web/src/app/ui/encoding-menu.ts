import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  input,
  output,
  viewChild,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { decode, type Encoding, ENCODINGS, sampleOf } from '@engine/words/decode';
import { pageLanguage } from './format';
import { Spoken } from './spoken';

/** A file that is not UTF-8, and has no byte order mark to say what it is. */
export interface UnmarkedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Asks for a file's encoding, and shows what the choice makes of its words. */
@Component({
  selector: 'app-encoding-menu',
  imports: [FormsModule, Spoken],
  template: `
    <p id="encoding-advice" i18n>
      The letters in <bdi>{{ file().name }}</bdi> can be read in several ways. Choose the one that
      makes the words below look right.
    </p>
    <label class="field">
      <ng-container i18n>Encoding</ng-container>
      <select
        #menu
        aria-describedby="encoding-advice"
        [ngModel]="encoding()"
        (ngModelChange)="chosen.emit($event)"
      >
        <option [ngValue]="undefined" disabled i18n>Choose…</option>
        @for (option of options(); track option.label) {
          <option [ngValue]="option.label" [disabled]="!option.fits">{{ option.name }}</option>
        }
      </select>
    </label>
    <div appSpoken>
      <ul class="plain-list" aria-label="Preview" i18n-aria-label>
        @for (word of sample(); track $index) {
          <li dir="auto">{{ word }}</li>
        }
      </ul>
    </div>
  `,
  styles: `
    :host {
      padding: var(--space-3);
      border-radius: var(--radius-m);
      background: var(--wash);
    }

    select {
      width: 100%;
    }

    ul {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-1) var(--space-3);
      font-weight: 700;
    }
  `,
  // It may stand in an English page.
  host: { class: 'stack', '[lang]': 'language' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EncodingMenu {
  readonly file = input.required<UnmarkedFile>();
  readonly encoding = input<Encoding>();
  readonly chosen = output<Encoding>();

  protected readonly language = pageLanguage();
  protected readonly options = computed(() => {
    const [{ bytes }, name] = [this.file(), names()];
    return ENCODINGS.map((label) => ({ label, name: name[label], fits: decode(bytes, label).ok }));
  });
  protected readonly sample = computed(() => sampleOf(this.file().bytes, this.encoding()));
  private readonly menu = viewChild.required<ElementRef<HTMLElement>>('menu');

  constructor() {
    // On a phone it appears below the fold.
    afterRenderEffect(() => {
      this.file();
      this.menu().nativeElement.focus({ preventScroll: true });
      this.menu().nativeElement.scrollIntoView({ block: 'center' });
    });
  }
}

function names(): Record<Encoding, string> {
  return {
    'windows-1252': $localize`Western European (Windows)`,
    macintosh: $localize`Western European (Mac)`,
    'windows-1250': $localize`Central European (Windows)`,
    'windows-1251': $localize`Cyrillic (Windows)`,
    'windows-1253': $localize`Greek (Windows)`,
    'windows-1254': $localize`Turkish (Windows)`,
    'windows-1255': $localize`Hebrew (Windows)`,
    'windows-1256': $localize`Arabic (Windows)`,
    'windows-1257': $localize`Baltic (Windows)`,
    'utf-16le': 'Unicode (UTF-16 LE)',
    'utf-16be': 'Unicode (UTF-16 BE)',
  };
}

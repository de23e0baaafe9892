import { Directive } from '@angular/core';

/** Keeps a phone from capitalising, correcting or completing what is typed. */
@Directive({
  selector: '[appVerbatim]',
  host: { autocomplete: 'off', autocorrect: 'off', autocapitalize: 'none', spellcheck: 'false' },
})
export class Verbatim {}

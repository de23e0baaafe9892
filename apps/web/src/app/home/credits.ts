import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DATA_FILES } from '@engine/site';

@Component({
  selector: 'app-credits',
  template: `
    <p>Wordhoard is free software under the MIT licence. Its words rest on other people’s work:</p>
    <ul class="stack">
      <li>The words are from SCOWL, © Kevin Atkinson and contributors.</li>
      <li>Definitions are adapted from WordNet 3.1, © Princeton University, or model-written.</li>
      <li>
        How common a word is comes from OpenSubtitles 2024, by way of OPUS (Helsinki-NLP) and
        zxcvbn-ts, under the
        <a href="https://opendatacommons.org/licenses/by/1-0/">ODC-BY</a> licence.
      </li>
      <li>
        Unsuitable words are screened out with cuss, © Titus Wormer (MIT), and naughty-words, ©
        Shutterstock, Inc. (CC BY 4.0).
      </li>
    </ul>
    <p><a [href]="licences">Read the licences</a></p>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Credits {
  protected readonly licences = DATA_FILES.licences;
}

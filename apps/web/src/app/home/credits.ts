import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DATA_FILES } from '@engine/site';
import { BANKS } from '@engine/words/bank';
import { bankName } from '../ui/format';

@Component({
  selector: 'app-credits',
  templateUrl: './credits.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Credits {
  protected readonly licences = DATA_FILES.licences;
  protected readonly libraryLicences = DATA_FILES.libraryLicences;
  protected readonly laterBanks = BANKS.slice(1).map((bank) => ({
    name: bankName(bank),
    licences: DATA_FILES.bankLicences(bank.id),
  }));
}

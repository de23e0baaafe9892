import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { counted } from '@engine/phrases';
import { ok } from '@engine/result';
import { toListCode } from '@engine/lists/list-link';
import { type OwnList, wordsIn } from '@engine/lists/own-lists';
import { Links } from '../routing/links';
import { Confirm } from '../ui/confirm';
import { CopyBox } from '../ui/copy-box';
import { OwnLists } from './own-lists';
import { PlayButtons } from './play-buttons';
import { MAX_QR_LENGTH, QrCode } from './qr-code';

@Component({
  selector: 'app-list-card',
  imports: [CopyBox, PlayButtons, QrCode],
  templateUrl: './list-card.html',
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListCard {
  readonly list = input.required<OwnList>();
  readonly editAsked = output();

  protected readonly lists = inject(OwnLists);
  private readonly confirm = inject(Confirm);
  private readonly links = inject(Links);

  protected readonly maxQrLength = MAX_QR_LENGTH;
  protected readonly isSharing = signal(false);
  protected readonly size = computed(() => counted(this.list().words.length, 'word'));
  protected readonly link = computed(() => {
    const code = toListCode({ name: this.list().name, words: wordsIn(this.list()) });
    return code.ok ? ok(this.links.to('lists', code.value)) : code;
  });

  protected async delete(): Promise<void> {
    const { id, name } = this.list();
    const question = {
      question: `Delete “${name}”?`,
      detail: 'This can’t be undone.',
      yes: 'Delete for good',
    };
    if (await this.confirm.ask(question)) this.lists.delete(id);
  }
}

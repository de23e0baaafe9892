import {
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  createComponent,
  DOCUMENT,
  type ElementRef,
  inject,
  Injectable,
  input,
  inputBinding,
  output,
  outputBinding,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationStart, Router } from '@angular/router';
import { pageLanguage } from './format';

export interface Question {
  readonly question: string;
  readonly detail?: string;
  /** The label of the button that goes ahead. It names the act, as "Delete" does. */
  readonly yes: string;
  readonly no?: string;
  /** Where it may not be the page's. */
  readonly lang?: string;
}

@Component({
  selector: 'app-confirm-dialog',
  template: `
    <dialog
      #box
      role="alertdialog"
      [attr.lang]="asked().lang"
      aria-labelledby="confirm-question"
      [attr.aria-describedby]="asked().detail ? 'confirm-detail' : null"
      (close)="answered.emit(box.returnValue === 'yes')"
    >
      <div class="stack">
        <h2 id="confirm-question">{{ asked().question }}</h2>
        @if (asked().detail; as detail) {
          <p id="confirm-detail">{{ detail }}</p>
        }
        <div class="row">
          <!-- The browser focuses the first button, so the safe one comes first. -->
          <button type="button" (click)="box.close()">
            @if (asked().no; as no) {
              {{ no }}
            } @else {
              <span [lang]="language" i18n>Cancel</span>
            }
          </button>
          <button type="button" class="primary" (click)="box.close('yes')">
            {{ asked().yes }}
          </button>
        </div>
      </div>
    </dialog>
  `,
  styles: `
    dialog {
      width: 24rem;
      overflow-wrap: anywhere;
    }

    .stack {
      padding: var(--space-4);
    }

    button {
      flex: 1 1 auto;
    }
  `,
  host: { '(click)': 'closeOnBackdrop($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class ConfirmDialog {
  readonly asked = input.required<Question>();
  readonly answered = output<boolean>();

  protected readonly language = pageLanguage();
  private readonly dialog = viewChild.required<ElementRef<HTMLDialogElement>>('box');

  constructor() {
    inject(Router)
      .events.pipe(takeUntilDestroyed())
      .subscribe((event) => event instanceof NavigationStart && this.close());
  }

  open(): void {
    this.dialog().nativeElement.showModal();
  }

  protected closeOnBackdrop({ target }: MouseEvent): void {
    if (target === this.dialog().nativeElement) this.close();
  }

  private close(): void {
    this.dialog().nativeElement.close();
  }
}

/** Asks before something is lost. Escape, the backdrop and leaving the page all mean no. */
@Injectable({ providedIn: 'root' })
export class Confirm {
  private readonly app = inject(ApplicationRef);
  private readonly document = inject(DOCUMENT);
  private isAsking = false;

  /** There is one question at a time: another, asked meanwhile, is answered no. */
  async ask(question: Question): Promise<boolean> {
    if (this.isAsking) return false;
    this.isAsking = true;
    const answer = await this.show(question);
    this.isAsking = false;
    return answer;
  }

  private show(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const dialog = createComponent(ConfirmDialog, {
        environmentInjector: this.app.injector,
        bindings: [
          inputBinding('asked', () => question),
          outputBinding('answered', (answer: boolean) => {
            dialog.destroy();
            resolve(answer);
          }),
        ],
      });
      this.document.body.append(dialog.location.nativeElement as HTMLElement);
      this.app.attachView(dialog.hostView);
      dialog.changeDetectorRef.detectChanges();
      dialog.instance.open();
    });
  }
}

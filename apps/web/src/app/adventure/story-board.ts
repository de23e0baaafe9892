import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { AboveKeyboard } from '../ui/above-keyboard';
import { DialogButton } from '../ui/dialog-button';
import { LoadFailed, LoadState } from '../ui/load-state';
import { injectIsWide } from '../ui/screen';
import { TopBar } from '../ui/top-bar';
import { Typing } from '../ui/typing';
import { StoryStore } from './play/story-store';
import { CommandForm } from './board/command-form';
import { announceReplies } from './board/replies';
import { StoryAssistant } from './play/story-assistant';
import { StoryControls } from './board/story-controls';
import { Things } from './board/things';
import { Transcript } from './board/transcript';
import { StoryMap } from './board/story-map';
import { StoryHelp } from './dialogs/story-help';
import { StoryMenu } from './dialogs/story-menu';

/** The bar, the transcript and the controls of the page's `StoryStore`. Other content shows with a failure. */
@Component({
  selector: 'app-story-board',
  imports: [
    CommandForm,
    DialogButton,
    LoadFailed,
    LoadState,
    StoryControls,
    StoryHelp,
    StoryMap,
    StoryMenu,
    Things,
    TopBar,
    Transcript,
    Typing,
  ],
  providers: [StoryAssistant],
  templateUrl: './story-board.html',
  styleUrl: './story-board.css',
  hostDirectives: [AboveKeyboard],
  host: { class: 'page' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryBoard {
  readonly heading = input.required<string>();
  readonly hasControls = input(true);

  protected readonly store = inject(StoryStore);
  protected readonly isWide = injectIsWide();
  protected readonly entries = computed(() => this.store.session()?.transcript ?? []);

  private readonly assistant = inject(StoryAssistant);
  private readonly router = inject(Router);

  constructor() {
    announceReplies(this.entries);
  }

  protected submit(typed: string): void {
    this.store.submit(typed);
    const request = this.store.session()?.request;
    if (request === 'quit') void this.router.navigate(['/']);
    if (request === 'hint') this.assistant.hint();
  }
}

import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { FIRST_STORY } from '@engine/site';
import { AboveKeyboard } from '../ui/above-keyboard';
import { DialogButton } from '../ui/dialog-button';
import { LoadFailed, LoadState } from '../ui/load-state';
import { injectIsWide } from '../ui/screen';
import { TopBar } from '../ui/top-bar';
import { Typing } from '../ui/typing';
import { AdventureStore } from './play/adventure-store';
import { CommandForm } from './board/command-form';
import { announceReplies } from './board/replies';
import { StoryAssistant } from './play/story-assistant';
import { StoryControls } from './board/story-controls';
import { Things } from './board/things';
import { Transcript } from './board/transcript';
import { StoryMap } from './board/story-map';
import { StoryHelp } from './dialogs/story-help';
import { StoryMenu } from './dialogs/story-menu';

@Component({
  selector: 'app-adventure-page',
  imports: [
    CommandForm,
    DialogButton,
    LoadFailed,
    LoadState,
    RouterLink,
    StoryControls,
    StoryHelp,
    StoryMap,
    StoryMenu,
    Things,
    TopBar,
    Transcript,
    Typing,
  ],
  providers: [AdventureStore, StoryAssistant],
  templateUrl: './adventure-page.html',
  styleUrl: './adventure-page.css',
  hostDirectives: [AboveKeyboard],
  host: { class: 'page', 'data-game': 'adventure', lang: 'en' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdventurePage {
  protected readonly store = inject(AdventureStore);
  protected readonly isWide = injectIsWide();
  protected readonly firstStory = FIRST_STORY;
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

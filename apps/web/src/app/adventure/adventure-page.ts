import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { FIRST_STORY } from '@engine/site';
import { AdventureStore } from './play/adventure-store';
import { StoryStore } from './play/story-store';
import { StoryBoard } from './story-board';

@Component({
  selector: 'app-adventure-page',
  imports: [RouterLink, StoryBoard],
  providers: [AdventureStore, { provide: StoryStore, useExisting: AdventureStore }],
  template: `
    <app-story-board [heading]="store.story()?.title ?? 'Adventure'">
      <!-- Only a story of the player's own has faults on numbered lines. -->
      @if (store.isEditable() && store.problem()?.startsWith('Line ')) {
        <a class="button" [routerLink]="['/editor', store.id]">Edit this story</a>
      }
      @if (store.id !== firstStory) {
        <a class="button" routerLink="/adventure/{{ firstStory }}">Play the first story</a>
      }
    </app-story-board>
  `,
  host: { class: 'page', 'data-game': 'adventure', lang: 'en' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AdventurePage {
  protected readonly store = inject(AdventureStore);
  protected readonly firstStory = FIRST_STORY;
}

import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { View } from '@engine/adventure/play/view';
import { OWN_PREFIX, routeOfStory } from '@engine/site';
import { StoryStore } from '../play/story-store';
import { Compass } from './compass';
import { StoryAssistant } from '../play/story-assistant';
import { Stories } from '../stories/stories';

/** The compass and the game's own buttons, or what is left to do after an ending. */
@Component({
  selector: 'app-story-controls',
  imports: [Compass, RouterLink],
  templateUrl: './story-controls.html',
  styleUrl: './story-controls.css',
  host: { class: 'row' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StoryControls {
  readonly view = input.required<View>();
  readonly commanded = output<string>();

  protected readonly store = inject(StoryStore);
  protected readonly assistant = inject(StoryAssistant);
  private readonly stories = inject(Stories);
  protected readonly routeOfStory = routeOfStory;
  protected readonly leadsToDaily = !this.store.id.startsWith(OWN_PREFIX);
  protected readonly sequel = computed(() => {
    const story = this.store.story();
    return story && this.stories.sequelOf(story);
  });
}

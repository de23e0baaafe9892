import { inject, Injectable } from '@angular/core';
import { withLockWords } from '@engine/adventure/play/lock-words';
import type { Story } from '@engine/adventure/world/story';
import { EASY_WORDS } from '@engine/words/filter';
import { firstValueFrom } from 'rxjs';
import { Words } from '../../core/words/words';
import type { Change } from './saved-session';

/** Some will mean something to the parser, and be passed over. */
const CANDIDATES = 20;

/** Loaded only for a story whose locks draw their words, since it brings the word lists with it. */
@Injectable({ providedIn: 'root' })
export class LockWords {
  private readonly words = inject(Words);

  async draw(story: Story): Promise<Change> {
    const words = await firstValueFrom(this.words.definedWords(EASY_WORDS, CANDIDATES));
    return (session) => withLockWords(story, session, words);
  }
}

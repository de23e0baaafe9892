import { inject, Injectable } from '@angular/core';
import type { Round } from '@engine/guessing/round';
import { fail, ok, type Result } from '@engine/result';
import { realWords } from '@engine/wordle/real-words';
import { matchesFilter } from '@engine/words/pick';
import type { Word } from '@engine/words/word';
import { catchError, firstValueFrom, of } from 'rxjs';
import { Problem } from '../site/problem';
import { BuiltInWords } from '../words/built-in-words';
import { Lists } from '../words/lists';
import { Preferences } from './preferences';
import { RULES } from './rules';

export type Judge = (round: Round, input: string) => Result<Round>;

const NO_DICTIONARY = 'The dictionary can’t be loaded. Turn off “Real words only” to play on.';

/** Fetches the words that the evil modes and "real words only" need before they can judge. */
@Injectable()
export class Referee {
  private readonly rules = inject(RULES);
  private readonly preferences = inject(Preferences);
  private readonly lists = inject(Lists);
  private readonly builtIn = inject(BuiltInWords);

  async judgeFor(round: Round): Promise<Judge> {
    const judge = round.kind === 'evil' ? await this.evilJudge(round) : this.rules.guess;
    return this.preferences.chosen().realWordsOnly ? this.strict(judge, round) : judge;
  }

  private async evilJudge(round: Round): Promise<Judge> {
    const [words, { KITS }] = await Promise.all([
      this.listOf(round),
      import('@engine/guessing/kit'),
    ]);
    const pool = words.filter((word) => matchesFilter(word, round.filter));
    const candidates = pool.map(({ word }) => word);
    return (now, input) => {
      const played = this.rules.guess(now, input);
      if (!played.ok) return played;
      const word = KITS[this.rules.id].dodge(candidates, now, played.value.guesses.at(-1) ?? '');
      if (word === now.word) return played;
      return ok({
        ...played.value,
        word,
        definition: pool[candidates.indexOf(word)]?.definition ?? null,
      });
    };
  }

  private async strict(judge: Judge, round: Round): Promise<Judge> {
    const [isEnglish, listed] = await Promise.all([
      firstValueFrom(this.builtIn.dictionary()).catch(() =>
        Promise.reject(new Problem(NO_DICTIONARY)),
      ),
      this.listOf(round),
    ]);
    const isListed = realWords([round.word, ...listed.map(({ word }) => word)]);
    return (now, input) => {
      const played = judge(now, input);
      if (!played.ok || isEnglish(input) || isListed(input)) return played;
      return fail(`“${input.trim()}” is not in the dictionary.`);
    };
  }

  /** Without its list, an evil game keeps the word that it holds, which is still no lie. */
  private async listOf({ list }: Round): Promise<readonly Word[]> {
    if (list === null) return [];
    return firstValueFrom(this.lists.wordsOf(list).pipe(catchError(() => of([]))));
  }
}

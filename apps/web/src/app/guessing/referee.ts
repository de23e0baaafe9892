import { inject, Injectable } from '@angular/core';
import type { Judge } from '@engine/guessing/judge';
import type { Round } from '@engine/guessing/round';
import { catchError, firstValueFrom, of } from 'rxjs';
import { Problem } from '../site/problem';
import { BuiltInWords } from '../words/built-in-words';
import { Lists } from '../words/lists';
import { Preferences } from './preferences';
import { RULES } from './rules';

const NO_DICTIONARY = 'The dictionary can’t be loaded. Turn off “Real words only” to play on.';

/** Fetches the words that the evil modes and "real words only" need before they can judge. */
@Injectable()
export class Referee {
  private readonly rules = inject(RULES);
  private readonly settings = inject(Preferences).chosen;
  private readonly lists = inject(Lists);
  private readonly builtIn = inject(BuiltInWords);

  async judgeFor({ kind, list }: Round): Promise<Judge> {
    const { realWordsOnly } = this.settings();
    if (kind !== 'evil' && !realWordsOnly) return this.rules.guess;

    const [{ evilJudge, strictJudge }, words] = await Promise.all([
      import('@engine/guessing/judge'),
      firstValueFrom(
        list === null ? of([]) : this.lists.wordsOf(list).pipe(catchError(() => of([]))),
      ),
    ]);
    const judge = kind === 'evil' ? evilJudge(this.rules, words) : this.rules.guess;
    if (!realWordsOnly) return judge;
    const dictionary = await firstValueFrom(this.builtIn.dictionary()).catch(() => undefined);
    if (!dictionary) throw new Problem(NO_DICTIONARY);
    return strictJudge(judge, dictionary, words);
  }
}

import { HttpClient } from '@angular/common/http';
import { inject } from '@angular/core';
import type { ListContent } from '@engine/lists/own-lists';
import { fileOf, type LevelId, parseWeeks, type Weeks } from '@engine/teaching/ready-made/levels';
import { map, type Observable } from 'rxjs';
import { Problem } from '../../ui/problem';
import { weekName } from './wording';

export function injectLevelLoader(): (id: LevelId) => Observable<Weeks> {
  const http = inject(HttpClient);
  return (id) =>
    http.get(`data/${fileOf(id)}`, { responseType: 'text' }).pipe(
      map((text) => {
        const weeks = parseWeeks(text);
        if (weeks.ok) return weeks.value;
        throw new Problem($localize`This site’s copy of the words is damaged.`, {
          cause: weeks.error,
        });
      }),
    );
}

export function weeklyLists(level: string, language: string, weeks: Weeks): ListContent[] {
  return weeks.map((entries, place) => ({ name: weekName(level, place + 1), language, entries }));
}

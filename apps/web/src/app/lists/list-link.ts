import { inject } from '@angular/core';
import { toListCode } from '@engine/lists/list-link';
import type { ListContent } from '@engine/lists/own-lists';
import type { Activity } from '@engine/lists/score';
import { ok, type Result } from '@engine/result';
import { Links } from '../core/links/links';

type ListLink = (list: ListContent, activity?: Activity) => Result<string, 'too-long'>;

/** Makes the whole address of a list's code. */
export function injectListAddress(): (code: string, activity?: Activity) => string {
  const links = inject(Links);
  return (code, activity) => links.to('lists', code, ...(activity ? [activity] : []));
}

/** Makes the whole address that shares a list, and may name what to do with it. */
export function injectListLink(): ListLink {
  const addressOf = injectListAddress();
  return (list, activity) => {
    const code = toListCode(list);
    return code.ok ? ok(addressOf(code.value, activity)) : code;
  };
}

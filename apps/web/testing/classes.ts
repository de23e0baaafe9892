// Working a class's pages.

import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { toPupilsCode } from '@engine/teaching/classes/class-link';
import type { TaughtClass } from '@engine/teaching/classes/saves';
import { fill } from './lists';
import { press, textOf } from './pages';
import { settle } from './site';

/** That of the tests' date. */
export const THIS_WEEK = '2026-12-21';
export const ONE_WORD = { id: 'own/week', name: 'One word', rows: [['otter', 'A river animal']] };

/** With no reload. */
export async function go(route: string) {
  void TestBed.inject(Router).navigateByUrl(route);
  await settle();
}

export const joinRoute = (taught: TaughtClass) =>
  `class/join/${toPupilsCode(taught, { week: THIS_WEEK, room: Infinity }).code}`;

export async function chooseName(name: string) {
  [...document.querySelectorAll<HTMLElement>('app-name-buttons bdi')]
    .find(({ textContent }) => textContent === name)!
    .click();
  await settle();
}

/** From the pupil's page to the score of `ONE_WORD`. Gives what the page says of saving it. */
export async function doTheWork(slip?: string) {
  document.querySelector<HTMLElement>('[aria-labelledby=this-week] button')!.click();
  await settle();
  for (const answer of slip ? [slip, 'otter'] : ['otter']) {
    await fill('Your answer', answer);
    await press('Check');
    await press('Next');
  }
  return textOf('app-work-done > p');
}

export const linkShown = () =>
  document.querySelector<HTMLTextAreaElement>('app-copy-box textarea')?.value ?? '';

import { readFileSync } from 'node:fs';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { textOf, visit } from '../../testing/pages';
import { settle } from '../../testing/site';
import { Links } from './core/links/links';

const fixture = (name: string) =>
  JSON.parse(readFileSync(`e2e/fixtures/release-1/${name}.json`, 'utf8'));
const { twogg, list } = fixture('links');
const NO_API = { api: null };
const CHOSEN = 'label:has(input[type=radio]:checked)';

afterEach(() => document.querySelector('base')?.remove());

describe('an address leads to its page, also with what a link picks up', () => {
  const pages: [Record<string, RegExp>, string[]][] = [
    [{ h1: /Wordhoard/ }, ['', '?x=1', 'nowhere', 'nowhere/twogg', 'TWOGG', '%', '(a:b)']],
    [
      { h1: /TWoGG/, main: /Evil.*A is a miss/ },
      ['twogg', 'twogg/', '/twogg', 'twogg/x/y', 'twogg?x=1'],
    ],
    [{ h1: /Wordle/, main: /Evil.*chair/ }, ['wordle', 'wordle/', 'wordle/x', 'wordle?x=1']],
    [{ h1: /TWoGG/, main: /Daily #359/ }, ['twogg/daily', 'twogg//daily/', 'twogg/daily/x']],
    [{ h1: /Wordle/, main: /Daily #359/ }, ['wordle/daily', 'wordle/daily?x=1']],
    [{ h1: /TWoGG/, main: /The word has 4 letters/ }, [twogg, `${twogg}/x?x=1`, `${twogg}).`]],
    [{ main: /cut short or altered/ }, ['twogg/challenge', 'wordle/challenge/x']],
    [{ [CHOSEN]: /TWoGG/ }, ['challenge', 'challenge/', 'challenge/twogg', 'challenge/x']],
    [{ [CHOSEN]: /Wordle/ }, ['challenge/wordle', 'challenge/wordle/x?x=1']],
    [{ button: /Save the list/ }, ['lists', 'lists/', 'lists?x=1']],
    [{ main: /Woche 1: Größe/ }, [list, `${list}/x`]],
    [{ h1: /Cliff/ }, ['adventure', 'adventure/own%2Fmy%20castle%20(1)', 'adventure/']],
    [{ h1: /The Shore/ }, ['adventure/shore', 'adventure/shore/x']],
    [{ h1: /The Hoard/ }, ['adventure/hoard?x=1']],
    [{ 'main a': /Play the first story/ }, ['adventure/x']],
  ];

  test.each(pages.flatMap(([signs, routes]) => routes.map((route) => ({ route, signs }))))(
    '#/$route',
    async ({ route, signs }) => {
      Object.assign(localStorage, fixture('evil-and-stories/storage'));
      await visit(route, NO_API);
      for (const [selector, text] of Object.entries(signs)) expect(textOf(selector)).toMatch(text);
    },
  );
});

test('another story is another page', async () => {
  await visit('adventure/shore', NO_API);
  void TestBed.inject(Router).navigateByUrl('/adventure/hoard');
  await settle();
  expect(textOf('h1')).toBe('The Hoard');
});

test('links keep index.html, and those for sending leave out the query', async () => {
  const page = 'http://localhost/hw9/index.html';
  document.head.innerHTML = '<base href="/hw9/">';
  await visit('twogg/daily', NO_API, `${page}?from=mail`);
  const links = TestBed.inject(Links);
  expect(location.href).toBe(`${page}?from=mail#/twogg/daily`);
  expect(document.querySelector('a')?.href).toBe(`${page}?from=mail#/`);
  expect(links.here()).toBe(`${page}#/twogg/daily`);
  expect(links.to('adventure', 'own/a b')).toBe(`${page}#/adventure/own%2Fa%20b`);
});

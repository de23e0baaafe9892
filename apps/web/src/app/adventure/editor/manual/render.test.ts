import { MANUAL_PAGES } from './pages';
import { renderManual } from './render';

function render(pages: Record<string, string>) {
  const page = document.createElement('div');
  page.innerHTML = renderManual(pages, (id) => `#/${id}`).html;
  const all = (selector: string) => [...page.querySelectorAll<HTMLElement>(selector)];
  const ids = all('[data-ids]').flatMap(({ dataset }) => dataset['ids']!.split(' '));
  return { page, all, ids, targets: all('a[data-to]').map(({ dataset }) => dataset['to']) };
}

test('each link in the manual leads to one of its headings', () => {
  const { ids, targets } = render(MANUAL_PAGES);
  expect(targets).not.toEqual([]);
  expect(targets.filter((id) => !ids.includes(id!))).toEqual([]);
});

test('headings have GitHub’s anchors, apart for each page', () => {
  const { ids, targets } = render({
    a: '# A\n## 5. A `word` lock?\n## Use\n## Use\n[1](#use-1) [2](b.md) [3](b.md#use)',
    b: '# B\n## Use',
  });
  expect(ids).toEqual([
    'a',
    'a--a',
    'a--5-a-word-lock',
    'a--use',
    'a--use-1',
    'b',
    'b--b',
    'b--use',
  ]);
  expect(targets).toEqual(['a--use-1', 'b', 'b--use']);
});

test('a file that is not shown is named, and not linked to', () => {
  const { page, all } = render({
    a: '[Hints](proof.md#hints), [the schema](../adventures/s.json)',
  });
  expect([page.textContent.trim(), all('a')]).toEqual([
    'Hints (docs/proof.md in Wordhoard’s source), the schema (adventures/s.json in Wordhoard’s source)',
    [],
  ]);
});

test('tags are shown as text, and a cell knows its column', () => {
  const { all } = render({
    a: 'Type <b>.\n\n```\n<i>\n```\n\n| "A" | `B` |\n| - | - |\n| 1 | 2 |',
  });
  expect(all('p, pre').map(({ textContent }) => textContent)).toEqual(['Type <b>.', '<i>']);
  expect(all('td').map(({ dataset }) => dataset['label'])).toEqual(['"A"', 'B']);
});

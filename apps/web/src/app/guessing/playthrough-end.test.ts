import { answer, press, textOf, visit } from '../../../testing/pages';
import { save, saved, settle } from '../../../testing/site';
import { RoundStore } from './round/round-store';

const LEVELS = { otter: 'easy', vole: 'medium', newt: 'hard', mink: 'hard' };
const rows = () => textOf('app-list-end li');

function saveList(...words: string[]) {
  save('lists', [
    { id: 'own/a', name: 'Rivers', words: words.map((word) => [word, LEVELS[word], null]) },
  ]);
}

describe.each(['twogg', 'wordle'])('%s', (game) => {
  let store: RoundStore;
  const word = () => store.round()!.word;

  async function open() {
    store = (await visit(game)).get(RoundStore);
    await settle();
  }

  async function finish(isWon: boolean) {
    if (!isWon) store.giveUp();
    else
      for (const guess of game === 'twogg' ? new Set(word()) : [word()]) await store.guess(guess);
    await settle();
    await settle();
  }

  beforeEach(() => {
    saveList('otter', 'vole', 'newt');
    save(`${game}.settings`, { list: 'own/a' });
  });

  test('a list ends with its score, and only the missed words are tried again', async () => {
    await open();
    for (const turn of [1, 2, 3]) {
      expect(textOf('.caption')).toBe(`Word ${turn} of 3`);
      await finish(word() !== 'vole');
      expect(textOf('main')).not.toMatch(/dail|Challenge|Share/);
      if (turn < 3) await press('New game');
    }
    await open();
    await press('That was me: carry on');
    expect(textOf('app-round-actions')).not.toContain('New game');
    await press('See your score');
    expect(rows()).toBe('✗ vole missed ✓ otter right ✓ newt right');
    await press('Try the missed ones again');
    expect([word(), textOf('.caption')]).toEqual(['vole', 'Word 1 of 1']);
    await finish(true);
    await press('See your score');
    expect(textOf('app-list-end .score h2')).toBe('2 of 3');
    expect(rows()).toContain('vole missed, then right');
    await press('Start again');
    await press('Start again', '[role=alertdialog]');
    expect(textOf('.caption')).toBe('Word 1 of 3');
  });

  test('the next pupil starts the list afresh, even in the middle of a word', async () => {
    const asked = () => textOf('dialog[open] app-who-is-there h2');
    await open();
    await finish(false);
    await press('New game');
    await store.guess(game === 'twogg' ? 'z' : 'zebra');
    expect(asked()).toBe('');
    await open();
    expect(asked()).toBe('Who is there?');
    await press('I’m someone else: start afresh');
    expect([asked(), textOf('.caption'), store.round()!.guesses]).toEqual(['', 'Word 1 of 3', []]);
    await finish(false);
    await press('Someone else’s turn');
    await press('I’m someone else: start afresh');
    for (const turn of [1, 2, 3]) {
      await finish(true);
      await press(turn < 3 ? 'New game' : 'See your score');
    }
    expect(textOf('app-list-end .score h2')).toBe('3 of 3');
  });

  test('skipping and a difficulty keep no word out, and leaving the last one shows the score', async () => {
    await open();
    const skipped = word();
    await press('New game');
    expect([word() === skipped, textOf('.caption')]).toEqual([false, 'Word 1 of 3']);
    store.choose({ byList: { 'own/a': { level: 'easy' } } });
    await settle();
    expect(word()).toBe('otter');
    for (const isWon of [true, true]) {
      await finish(isWon);
      await press('New game');
    }
    const last = word();
    await store.guess(game === 'twogg' ? 'z' : 'zebra');
    await press('New game');
    await answer('Yes, leave it');
    await settle();
    expect(textOf('app-list-end .score h2')).toBe('2 of 3');
    expect(rows()).toContain(`${last} missed`);
  });

  test('a pass of the first release goes on, and follows an edit of its list', async () => {
    const won = { kind: 'free', definition: null, won: true, score: 0, hints: 0, finishedAt: 0 };
    const dealt = ['otter', 'vole'];
    save(
      `${game}.results`,
      dealt.map((played) => ({ ...won, id: played, word: played })),
    );
    save(`${game}.dealt.own/a`, dealt);
    await open();
    expect([word(), textOf('.caption')]).toEqual(['newt', 'Word 3 of 3']);
    await finish(true);
    saveList('otter', 'newt', 'mink');
    await open();
    await press('New game');
    await finish(false);
    await press('See your score');
    expect(rows()).toBe('✗ mink missed ✓ otter right ✓ newt right');
    expect(saved(`${game}.pass.own/a`).laps).toHaveLength(1);
  });
});

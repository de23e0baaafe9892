import { formatBackup, parseBackup } from '../../saves/backup';
import { importBackup } from '../../saves/import';
import type { Changes, Device } from '../../saves/kinds';
import { deleteList, saveList } from '../../saves/lists';
import { clearPart, usageOf } from '../../saves/usage';
import { ownList } from '../../lists/own-lists';
import { toLinkCode } from '../../formats/link-code';
import { plainEntry } from '../../words/entry';
import { findHandInLinks } from './find-links';
import { fingerprintOf } from './hand-in-link';
import { listFor, receive } from './receive';
import { type ClassResults, NO_RESULTS } from './saves';
import { codeOf, linkOf, WORDS } from './testing/hand-ins';

const paste = (text: string, before = NO_RESULTS, words = WORDS) =>
  receive(before, words, findHandInLinks(text));

describe('pasted text', () => {
  const [ana, ben] = [linkOf('Ana', '+-+'), linkOf('Ben', '---')];
  const scanned = (link: string) => `https://scan.example/?url=${encodeURIComponent(link)}&data=05`;

  test.each([
    ['a sentence', `Here: ${ana}. And (${ben})!`],
    ['brackets and quotes', `<${ana}>, [Ben](${ben}) “${ana}”`],
    ['emphasis', `_${ana}_ **${ben}**`],
    ['no space', ana + ben],
    ['quoted mail', `> > ${ana}\r\n> > Thanks\r\n> ${ben}\r\nBen`],
    ['a scanner, or two', `${scanned(ana)} ${scanned(scanned(ben))}`],
    ['underscores for slashes', `${ana.replace('#', '-23').replaceAll('/', '_')}&d=Dw ${ben}`],
    ['a shortened copy', `${ana.slice(0, -12)}… <${ana}>\n${ben}`],
  ])('is read amid %s', (_, text) => {
    expect(paste(text).receipt).toMatchObject({ added: ['Ana', 'Ben'], skipped: [] });
  });

  test('is read wherever mail has wrapped the line', () => {
    for (let at = 1; at < ana.length; at++) {
      const { receipt } = paste(`> ${ana.slice(0, at)}\r\n> ${ana.slice(at)}\r\n> Bye`);
      expect(receipt).toMatchObject({ added: ['Ana'], skipped: [] });
    }
  });

  test('is read where mail has wrapped the longest link into many lines', () => {
    const words = Array.from({ length: 100 }, (_, at) => `word${at}`);
    const typed = words.map((_, at) => (at ** 7).toString(36));
    const link = linkOf('Ana', '-'.repeat(100), { words, typed });
    expect(link.length).toBeGreaterThan(700);
    expect(paste(link.replace(/.{40}/g, '$&\n> '), NO_RESULTS, words).receipt.added).toEqual([
      'Ana',
    ]);
  });

  test('gives 300 hand-ins, and no more the second time', () => {
    const names = Array.from({ length: 300 }, (_, at) => `Pupil ${at}`);
    const text = names.map((name) => `From: ${name}\n\n${linkOf(name, '+~-')}`).join('\n');
    const first = paste(text);
    expect(first.results.handIns.map(({ name }) => name)).toEqual(names);
    const second = paste(text, first.results);
    expect(second.results).toBe(first.results);
    expect(second.receipt.repeated).toEqual(names);
  });

  test('has each link named that is cut, newer or for another list', () => {
    const newer = toLinkCode(Uint8Array.of(1, 2, 3), 4);
    const lines = [
      ana.slice(0, -3),
      ben,
      linkOf('Cy', '++', { words: ['one', 'two'] }),
      `#/class/results/${codeOf('Dee', '+').slice(0, 4)}`,
      `#/class/results/${newer}`,
      'https://school.example/#/class/results?list=english',
    ];
    expect(paste(lines.join('\n')).receipt).toMatchObject({
      added: ['Ben'],
      skipped: [
        { reason: 'broken', name: 'Ana', line: 1 },
        { reason: 'other-list', name: 'Cy', line: 3 },
        { reason: 'broken', name: null, line: 4, code: codeOf('Dee', '+').slice(0, 4) },
        { reason: 'newer', name: null, line: 5 },
      ],
    });
  });
});

describe('one pass', () => {
  test('counts once under another name', () => {
    const { results, receipt } = paste(
      `${linkOf('Ana', '+-+')} ${linkOf('Ben', '+-+', { pass: 'Ana' })}`,
    );
    expect(results.handIns).toHaveLength(1);
    expect(receipt.renamed).toEqual([{ name: 'Ben', kept: 'Ana' }]);
  });

  test('has its mended words, whichever link comes first', () => {
    const links = [linkOf('Ana', '+--'), linkOf('Ana', '+~-')];
    const { results, receipt } = paste(links.join(' '));
    expect(receipt).toMatchObject({ added: ['Ana'], updated: ['Ana'] });
    expect(results.handIns).toMatchObject([{ mended: ['café'], missed: ['otter'] }]);
    expect(paste(links.reverse().join(' ')).results).toEqual(results);
  });

  test('goes to the copy of the list that has it, or has other hand-ins', () => {
    const { results } = paste(linkOf('Ana', '+++'));
    const [fingerprint, size] = [fingerprintOf(WORDS), WORDS.length];
    const copy = { wordSet: WORDS, results: NO_RESULTS };
    const corrected = { wordSet: ['other'], results };
    const used = { wordSet: WORDS, results };
    const pass = results.handIns[0]!.pass;
    expect(listFor({ pass, fingerprint, size }, [copy, corrected])).toBe(corrected);
    expect(listFor({ pass: 'new', fingerprint, size }, [corrected, copy])).toBe(copy);
    expect(listFor({ pass: 'new', fingerprint, size }, [copy, used])).toBe(used);
    expect(listFor({ pass, fingerprint: 'other', size }, [copy, used])).toBeUndefined();
  });
});

describe('a part of a list', () => {
  const words = ['otter', 'vole', 'heron', 'newt', 'pike'];
  const part = words.slice(3);

  test('is for that list, and nothing else of it was asked', () => {
    const { results } = paste(
      linkOf('Ana', '-+', { words: part, typed: ['nute'] }),
      NO_RESULTS,
      words,
    );
    expect(results.handIns).toMatchObject([
      { right: ['pike'], missed: ['newt'], typed: [['newt', 'nute']] },
    ]);
  });

  test('is still taken after the list was put in another order', () => {
    const listOf = (keys: string[]) =>
      ownList('own/a', {
        name: 'River',
        language: null,
        entries: keys.map((key) => plainEntry(key)),
      });
    const edited = [...words].sort();
    const changes = saveList(new Map([['lists', [listOf(words)]]]), listOf(edited));
    const results = changes.get('class.results.own/a') as ClassResults;
    expect(paste(linkOf('Ana', '++', { words: part }), results, edited).receipt.added).toEqual([
      'Ana',
    ]);
  });

  test('goes first to a list that has just those words', () => {
    const sent = { pass: 'new', fingerprint: fingerprintOf(part), size: part.length };
    const [whole, same] = [words, part].map((wordSet) => ({ wordSet, results: NO_RESULTS }));
    expect(listFor(sent, [whole!, same!])).toBe(same);
    expect(listFor(sent, [whole!])).toBe(whole);
  });

  test('is not just any of its words', () => {
    const { receipt } = paste(linkOf('Ana', '++', { words: ['otter', 'pike'] }), NO_RESULTS, words);
    expect(receipt.skipped).toMatchObject([{ reason: 'other-list' }]);
  });
});

describe('on a device', () => {
  const NAME = 'class.results.own/week';
  const listOf = (words: string[], id = 'own/week') =>
    ownList(id, { name: 'Week', language: null, entries: words.map((word) => plainEntry(word)) });
  const after = (device: Device, changes: Changes) =>
    new Map([...new Map([...device, ...changes])].filter(([, value]) => value !== undefined));
  const deviceOf = (text: string, id = 'own/week'): Device =>
    new Map<string, unknown>([
      ['lists', [listOf(WORDS, id)]],
      [`class.results.${id}`, paste(text).results],
    ]);
  const device = deviceOf(linkOf('Ana', '+-+'));

  test('a list corrected before any hand-in still takes those from the old link', () => {
    const fresh = new Map([['lists', [listOf(WORDS)]]]);
    const words = ['because', 'coffee', 'otter'];
    const results = saveList(fresh, listOf(words)).get(NAME) as ClassResults;
    const text = `${linkOf('Ana', '+-+')} ${linkOf('Ben', '+-+', { words })}`;
    expect(paste(text, results, words).results.handIns).toMatchObject([
      { missed: ['café'] },
      { missed: ['coffee'] },
    ]);
  });

  test('hand-ins outlive a correction, and go with their list', () => {
    expect(after(device, saveList(device, listOf(['new']))).get(NAME)).toEqual(device.get(NAME));
    expect(after(device, deleteList(device, 'own/week')).has(NAME)).toBe(false);
  });

  test('a backup joins them with those of the same list, once', () => {
    const backup = parseBackup(
      formatBackup(deviceOf(`${linkOf('Ana', '+~+')} ${linkOf('Ben', '---')}`, 'own/other')),
    );
    if (!backup.ok) throw new Error(backup.error);
    const once = after(device, importBackup(device, backup.value, 0).changes);
    expect(once.get(NAME)).toMatchObject({
      handIns: [{ name: 'Ana', mended: ['café'] }, { name: 'Ben' }],
    });
    expect(after(once, importBackup(once, backup.value, 0).changes)).toEqual(once);
  });

  test('they take space of their own, which is cleared without the list', () => {
    const [part] = usageOf(device, new Map([[NAME, 9000]]));
    expect(part).toMatchObject({ kind: 'hand-ins', id: 'own/week', size: 9000 });
    expect([...clearPart(device, part!)]).toEqual([[NAME, { handIns: [], wordSets: [WORDS] }]]);
  });
});

import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { decode, type Encoding, ENCODINGS, isEncoding, sampleOf } from './decode';

const latin = (text: string) => Buffer.from(text, 'latin1');

const WORDS: Record<Encoding, string> = {
  'windows-1252': 'café œuvre niño größe o’clock à',
  macintosh: 'café œuvre niño größe garçon élève',
  'windows-1250': 'żaba książka śnieg řeka tűz',
  'windows-1251': 'кошка ёж їжак дом я',
  'windows-1253': 'θάλασσα γάτα ήλιος',
  'windows-1254': 'ağaç ışık İzmir göz',
  'windows-1255': 'חתול בית ים',
  'windows-1256': 'قطة بيت پدر',
  'windows-1257': 'ąžuolas ķirsis õun',
  'utf-16le': 'café кошка θάλασσα 猫',
  'utf-16be': 'café кошка θάλασσα 猫',
};

function encode(text: string, encoding: Encoding): Uint8Array {
  if (!encoding.startsWith('utf-16')) return createSinglebyteEncoder(encoding)(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

test.each(ENCODINGS)('a list in %s is read exactly, or refused with its line', (encoding) => {
  const word = fc.constantFrom('cat', 'otter', 'ice cream', ...WORDS[encoding].split(' '));
  const newline = fc.constantFrom('\n', '\r\n', '\r');
  fc.assert(
    fc.property(fc.array(word, { minLength: 2 }), newline, (words, end) => {
      const text = words.join(end);
      const bytes = encode(text, encoding);
      expect(decode(bytes, encoding)).toMatchObject({ value: { text } });
      // In UTF-16 the first zero byte gives it away, which may be the one after the first line's end.
      const zeroLine = encoding === 'utf-16le' && /^(кошка|猫)/.test(text) ? 2 : 1;
      const line = encoding.startsWith('utf-16')
        ? zeroLine
        : words.findIndex((one) => /\P{ASCII}/u.test(one)) + 1;
      expect(decode(bytes)).toMatchObject(
        line === 0 ? { value: { text } } : { error: { code: 'not-in', line } },
      );
    }),
  );
});

test.each(ENCODINGS)('UTF-8 is never garbled by naming %s', (encoding) => {
  const word = fc.constantFrom('cat', ...Object.values(WORDS).join(' ').split(' '));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const text = words.join('\n');
      const read = decode(Buffer.from(text), encoding);
      expect(read).toMatchObject(read.ok ? { value: { text } } : { error: { code: 'is-utf-8' } });
      expect(decode(Buffer.from(`\ufeff${text}`), encoding)).toEqual({
        ok: true,
        value: { text, encoding: 'UTF-8' },
      });
    }),
  );
});

test('old bytes that happen to be valid UTF-8 cannot be told from it', () => {
  expect(decode(encode('Ні', 'windows-1251'))).toMatchObject({ value: { text: '\u0373' } });
});

test('a byte that the named encoding leaves unused is refused', () => {
  expect(decode(encode('cat\ngarçon', 'macintosh'), 'cp1252')).toMatchObject({
    error: { code: 'not-in', encoding: 'Windows-1252', line: 2 },
  });
});

test.each([
  ['a bad byte after a byte order mark', latin('\xef\xbb\xbfcat\ncaf\xe9')],
  ['UTF-16 that is cut short', Buffer.from('\ufeffcat\ndog', 'utf16le').subarray(0, -1)],
  ['a letter that another program lost', Buffer.from('cat\ncaf\ufffd')],
])('%s is damage, which no encoding mends', (_, bytes) => {
  expect(decode(bytes)).toEqual({ ok: false, error: { code: 'damaged-text', line: 2 } });
});

test('knows which labels it can read', () => {
  const known = [...ENCODINGS, 'UTF8', 'Latin1', 'iso-8859-2', 'koi8-r', 'mac'];
  expect([...known, '', 'ansi', 'shift_jis', 'iso-2022-kr'].filter(isEncoding)).toEqual(known);
});

test('a sample has the words that the encoding changes, or else the first', () => {
  const bytes = latin(`${'cat;pet\n'.repeat(500)}caf\xe9;"a pi\xf1ata"\ncaf\xe9`);
  expect(sampleOf(bytes)).toEqual(['caf\ufffd', 'pi\ufffdata']);
  expect(sampleOf(bytes, 'windows-1252')).toEqual(['café', 'piñata']);
  expect(sampleOf(encode('cat\ndog', 'utf-16le'), 'utf-16le')).toEqual(['cat', 'dog']);
});

// `oops rope` says the last clause again, with one word put right.

import { withoutTypos } from './grammar';
import { called, significant } from './names';
import type { Scene } from './scene';
import { isKnown } from './typos';
import { meaningOf } from './verbs';
import { COMPASS, lengthAt, PREPOSITIONS, type Words } from './words';

const CORRECTION = /^(?:oops|meant|mean)(?: and)?(?: i)?(?: meant| mean)? (.+)$/;
const OWN_COMMANDS = ['undo', 'back', 'restart', 'hint', 'help'];

export function withCorrection(words: Words, scene: Scene): Words {
  const given = CORRECTION.exec(words.join(' '))?.[1]?.split(' ');
  if (!given) return words;
  const { lexicon, memory, atHand } = scene;
  const wrong = memory.failed ?? memory.last ?? [];
  const verbLength = lengthAt('start', given, lexicon.verbs);
  const isName = called(given, atHand).length > 0;
  if (verbLength > 0 && !isName) {
    const isVerb =
      verbLength === given.length && !OWN_COMMANDS.includes(meaningOf(given.join(' ')));
    const object = wrong.slice(lengthAt('start', wrong, lexicon.verbs) || 1);
    return isVerb ? [...given, ...object] : given;
  }
  const read = withoutTypos(wrong, scene);
  const start = lengthAt('start', read, lexicon.verbs);
  if (start === 0 || COMPASS.has(given.join()) !== read.some((word) => COMPASS.has(word))) {
    if (!isName || start === 0) return given;
  }
  // The name at fault is one that names nothing here, or else the last.
  const names = read
    .slice(start)
    .map((word) => (PREPOSITIONS.has(word) || word === 'and' ? `|${word}|` : word))
    .join(' ')
    .split('|')
    .map((name) => name.split(' ').filter(Boolean));
  const places = names.flatMap((name, at) => (at % 2 === 0 && name.length > 0 ? [at] : []));
  const isAbsent = (at: number): boolean => called(names[at] ?? [], atHand).length === 0;
  const at = places.find(isAbsent) ?? places.at(-1) ?? 0;
  // In `take brass kez`, only the unknown word goes.
  const kept = significant(names[at] ?? []).filter((word) => isKnown(word, lexicon));
  const name = called([...kept, ...given], atHand).length > 0 ? [...kept, ...given] : given;
  return [...read.slice(0, start), ...names.flatMap((one, index) => (index === at ? name : one))];
}

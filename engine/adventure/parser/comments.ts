// Sentences that only comment on the story, beside one that is a command.

import type { Lexicon } from './lexicon';
import type { Words } from './words';

const COMMENT =
  /^(?:(?:im|i am|i feel) (?:so |very |really |a bit )?(?!off\b)\w+(?<!ing)$|(?:its|thats|(?:it|that|this|he|she) (?:is|looks|seems|sounds)|they (?:are|look|seem)|looks|seems|sounds|what an?) |(?:good|nice|interesting|fine|phew|perfect|excellent)$)/;
const ABOUT_A_THING =
  /^(?:(?:the|that|this|those|these) (.+?) (?:is|are|looks?|seems?) |(?:theres|there is|i see) (?:an?|some) (.+?)(?: here)?$)/;
/** A comment that takes the command back, or is a command itself. */
const WEIGHTY = /\b(?:jok|kidding|bad idea|mistake|time to|stuck|lost|if|but|and|then)/;

/** `That shell looks nice, take it` is `take shell`. A comment by itself is left alone. */
export function withoutComments(words: Words, { nouns }: Lexicon): Words {
  const pieces = words.join(' ').split(/(?<=(?<!_)[.,;!?]) (?=\w)/);
  const bare = (piece: string): string => piece.replace(/[ .,;!]+$/, '');
  const isComment = (piece: string): boolean =>
    !piece.endsWith('?') &&
    !WEIGHTY.test(piece) &&
    [COMMENT, ABOUT_A_THING].some((form) => form.test(bare(piece)));
  if (pieces.every(isComment)) return words;
  let subject: string[] = [];
  return pieces.flatMap((piece) => {
    if (isComment(piece)) {
      const name = ABOUT_A_THING.exec(bare(piece))?.slice(1).find(Boolean) ?? '';
      subject = name.split(' ').filter((word) => nouns.has(word));
      return [];
    }
    const said = piece.split(' ');
    const at = subject.length > 0 ? said.findIndex((word) => /^(?:it|them|him)$/.test(word)) : -1;
    if (at >= 0) said.splice(at, 1, ...subject.splice(0));
    return said;
  });
}

// What players add to a command without changing it: a reason, a hope, a manner. Conditions such as
// `if it is safe` are not here, since they do change it.

import type { Lexicon } from './lexicon';
import type { Words } from './words';

const REMARKS: readonly RegExp[] = [
  /(?<=\w,? )(?:because|since|(?:just )?in case|so (?:that )?(?:i|we)|for (?:later|luck|now|a (?:while|bit)))\b(?:(?! then ).)*/g,
  /(?<=\w )to (?:see|find out|check|explore)(?: (?:what|whats|where|if)\b(?:(?! then ).)*|$)/g,
  /(?<=\w )and (?:see|find out) (?:what happens|where it goes|if it works)\b/g,
  /(?:^|(?<=, ))(?:it|that|this|they) (?:might|may|could|looks?|seems?|will) (?:be |come in )?(?:useful|handy|important|nice|pretty|cool|interesting)\b/g,
  /(?:^|(?<=, ))i (?:might|may|will) need (?:it|that|them)(?: later)?/g,
  /\b(?:in order|so as) (?=to )|\bwith (?:all my (?:might|strength)|(?:great )?(?:care|caution))\b|\b(?:my|your|our) way (?=through|past|across|over)/g,
  /\bas (?:\w+ )?as (?:i can|you can|possible)\b|\breal\b|\bi (?:guess|suppose|think)$/g,
  /(?<=\b(?:the|that|my) \w+(?: \w+)? )(?:that |which )?(?:i|ive|we) (?:just )?(?:found|got|have|took|picked up)(?: earlier| before)?\b/g,
  /\b(?:(?:bend|crouch|kneel|reach|lean) (?:down|over|out)|(?:get|stand|wake) up|turn around(?= and (?:go|walk|head|run) (?:back|north|east|south|west))) (?:and|to)\b/g,
  /(?<=\b(?:north|east|south|west)(?:wards?)? )(?:we|i) go\b|^(?:off|away|here) (?:we|i) (?=go\b)/g,
];

export function withoutRemarks(words: Words): Words {
  const text = REMARKS.reduce((sofar, remark) => sofar.replace(remark, ''), words.join(' '));
  return text.split(' ').filter(Boolean);
}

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

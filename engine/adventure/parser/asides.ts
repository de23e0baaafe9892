// What players add to a command without changing it: a reason, a hope, a manner. Conditions such as
// `if it is safe` are not here, since they do change it.

import type { Words } from './words';

const ASIDES: readonly RegExp[] = [
  /(?<=\w,? )(?:because|since|(?:just )?in case|so (?:that )?(?:i|we)|for (?:later|luck|now|a (?:while|bit)))\b(?:(?! then ).)*/g,
  /(?<=\w )to (?:see|find out|check|explore)(?: (?:what|whats|where|if)\b(?:(?! then ).)*|$)/g,
  /(?<=\w )and (?:see|find out) (?:what happens|where it goes|if it works)\b/g,
  /(?:^|(?<=, ))(?:it|that|this|they) (?:might|may|could|looks?|seems?|will) (?:be |come in )?(?:useful|handy|important|nice|pretty|cool|interesting)\b/g,
  /(?:^|(?<=, ))i (?:might|may|will) need (?:it|that|them)(?: later)?/g,
  /\bas (?:fast |quickly |far )?as (?:i can|you can|possible)\b|\breal\b|\bi (?:guess|suppose|think)$/g,
  /(?<=\b(?:the|that|my) \w+(?: \w+)? )(?:that |which )?(?:i|ive|we) (?:just )?(?:found|got|have|took|picked up)(?: earlier| before)?\b/g,
  /\b(?:(?:bend|crouch|kneel|reach|lean) (?:down|over|out)|(?:get|stand|wake) up|turn around(?= and (?:go|walk|head|run) (?:back|north|east|south|west))) (?:and|to)\b/g,
  /(?<=\b(?:north|east|south|west)(?:wards?)? )(?:we|i) go\b|^(?:off|away|here) (?:we|i) (?=go\b)/g,
];

export function withoutAsides(words: Words): Words {
  const text = ASIDES.reduce((sofar, aside) => sofar.replace(aside, ''), words.join(' '));
  return text.split(' ').filter(Boolean);
}

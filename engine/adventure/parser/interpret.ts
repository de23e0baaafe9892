// Sends a clause to the part of the parser that knows its verb.

import { canWait } from '../world/commands';
import type { Look } from '../world/looks';
import { attempt } from './attempt';
import { claimedUse, embroideredUse } from './claimed';
import type { Phrase } from './grammar';
import { drop, hang, take } from './handling';
import { commands, type Control, type Meaning, puzzled } from './intent';
import { isMove, isRetreat } from './is-move';
import { examine } from './looking';
import { move, moveBack } from './moving';
import { called, significant } from './names';
import type { Scene } from './scene';
import { converse } from './talking';
import { isOwnVerb } from './using';
import { VERBS } from './verbs';
import { work } from './ways';

export const LOOKS: readonly Look[] = ['inventory', 'exits', 'map', 'goal', 'score', 'help'];
export const CONTROLS: readonly Control[] = ['undo', 'hint', 'restart', 'quit', 'save', 'restore'];

export function interpret(phrase: Phrase, scene: Scene): Meaning {
  const plain = dispatch(phrase, scene);
  const isLost = plain.intent.kind === 'puzzled' && !plain.intent.question;
  return { tries: nearestTo(phrase), ...((isLost && embroideredUse(phrase, scene)) || plain) };
}

function nearestTo({ verb, meaning }: Phrase): Meaning['tries'] {
  // What can't be seen may be something that it takes a turn to read.
  if (meaning === 'look' || meaning === 'examine') return verb === 'read' ? 'use' : undefined;
  if (meaning === 'take') return 'take';
  return meaning === 'drop' || meaning === 'put' || /^hang\b/.test(verb) ? 'drop' : 'use';
}

function dispatch(phrase: Phrase, scene: Scene): Meaning {
  const { verb, meaning, rest } = phrase;
  const things = called(phrase.object, scene.atHand);
  const at = LOOKS.find((look) => look === meaning);
  if (at) return { intent: { kind: 'look', at } };
  const control = CONTROLS.find((candidate) => candidate === meaning);
  if (control) {
    if (rest.length === 0) return { intent: { kind: 'control', control } };
    // `load the cannon` and `save the cat` are the story's business.
    if (things.length > 0) return attempt(phrase, scene);
    return { intent: puzzled(`I can’t place “${rest.join(' ')}”. Type “${control}” by itself.`) };
  }
  const said = (meaning === 'talk' || rest.includes('about')) && converse(phrase, scene);
  if (said) return said;
  const worked = work(phrase, scene);
  if (worked) return worked;
  const claimed = claimedUse(phrase, scene);
  if (claimed) return claimed;
  if (isWaiting(phrase, scene)) return { intent: commands({ verb: 'wait' }) };
  const isTurning =
    verb === 'turn around' && things.length > 0 && !things.some(({ threat }) => threat);
  if (isTurning) return attempt({ ...phrase, verb: 'turn', meaning: 'turn' }, scene);
  if (isRetreat(phrase, scene)) return { intent: moveBack(scene), tries: 'go' };
  if (isMove(phrase, scene)) {
    const intent = move(verb, rest, scene);
    const about = intent.kind === 'sight' && things.length > 0 ? things : undefined;
    return { intent, about, tries: 'go' };
  }

  // `show map`, `open my bag`: a look named as a thing, unless the story has such a thing.
  const named = LOOKS.find((look) => look === VERBS.get(significant(phrase.object).join(' ')));
  const isShown =
    ['look', 'examine', 'open', 'use'].includes(meaning) || /^(?:show|empty)$/.test(verb);
  if (named && isShown && things.length === 0) return { intent: { kind: 'look', at: named } };
  if (['look', 'examine', 'go'].includes(meaning) && isOwnVerb(phrase, scene)) {
    return attempt(phrase, scene);
  }
  if (meaning === 'look' || meaning === 'examine') return examine(phrase, scene);
  if (meaning === 'take') return take(phrase, scene);
  if (/^hang\b/.test(verb)) return hang(phrase, scene);
  return meaning === 'drop' || meaning === 'put' ? drop(phrase, scene) : attempt(phrase, scene);
}

/** These wait whatever the story's replies say, unlike `sit` and `sleep`. */
function isWaiting({ verb, rest, object }: Phrase, { story, atHand }: Scene): boolean {
  const isAimless = rest[0] === 'for' || called(object, atHand).length === 0;
  return canWait(story) && ['wait', 'z', 'rest', 'stay'].includes(verb) && isAimless;
}

// Sends a clause to the part of the parser that knows its verb.

import type { Look } from '../world/looks';
import { attempt } from './attempt';
import type { Phrase } from './grammar';
import { drop, take } from './handling';
import { type Control, type Meaning, puzzled } from './intent';
import { isMove, isRetreat } from './is-move';
import { examine } from './looking';
import { move, moveBack } from './moving';
import { called, significant } from './names';
import type { Scene } from './scene';
import { converse } from './talking';
import { isOwnVerb } from './using';
import { VERBS } from './verbs';

export const LOOKS: readonly Look[] = ['inventory', 'exits', 'map', 'goal', 'score', 'help'];
export const CONTROLS: readonly Control[] = ['undo', 'hint', 'restart', 'quit', 'save', 'restore'];

export function interpret(phrase: Phrase, scene: Scene): Meaning {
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
  if (isRetreat(phrase, scene)) return { intent: moveBack(scene) };
  if (isMove(phrase, scene)) {
    const intent = move(verb, rest, scene);
    return { intent, about: intent.kind === 'sight' && things.length > 0 ? things : undefined };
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
  return meaning === 'drop' || meaning === 'put' ? drop(phrase, scene) : attempt(phrase, scene);
}

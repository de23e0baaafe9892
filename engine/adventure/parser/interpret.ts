import { describeCarried, describeThing, replyTo } from '../world/describe';
import type { Look } from '../world/looks';
import { isCarried } from '../world/state';
import { byId, DIRECTION_NAMES, type Thing } from '../world/story';
import type { Phrase } from './grammar';
import { commands, type Control, type Intent, puzzled, reply } from './intent';
import { directionIn, move, moveBack, waysTo } from './moving';
import { askForThing, called, significant, thingNamed, thingsNamed } from './nouns';
import type { Scene } from './scene';
import { useImplied, useOne, useTwo } from './using';
import { OTHER_VERBS, meaningOf, VERBS } from './verbs';
import { COMPASS, INSTRUMENTAL, SELF, SURROUNDINGS, table, type Words } from './words';

export interface Meaning {
  readonly intent: Intent;
  /** What `it` will stand for next. */
  readonly about?: readonly Thing[];
}

const LOOKS: readonly Look[] = ['inventory', 'exits', 'map', 'goal', 'help'];
const CONTROLS: readonly Control[] = ['undo', 'hint', 'restart', 'quit', 'save', 'restore'];
const GROUND = table('ground floor');

export function interpret(phrase: Phrase, scene: Scene): Meaning {
  const { verb, meaning, rest } = phrase;
  const at = LOOKS.find((look) => look === meaning);
  if (at) return { intent: { kind: 'look', at } };
  const control = CONTROLS.find((candidate) => candidate === meaning);
  if (control) {
    if (rest.length === 0) return { intent: { kind: 'control', control } };
    // `load the cannon` and `save the cat` are the story's business.
    if (called(phrase.object, scene.atHand).length > 0) return attempt(phrase, scene);
    return { intent: puzzled(`I can’t place “${rest.join(' ')}”. Type “${control}” by itself.`) };
  }
  if (meaning === 'back' && isRetreat(phrase, scene)) return { intent: moveBack(scene) };
  if (isMove(phrase, scene)) return { intent: move(rest, scene) };

  // `show map`, `open my bag`: a look named as a thing, unless the story has such a thing.
  const named = LOOKS.find((look) => look === VERBS.get(significant(phrase.object).join(' ')));
  const isShown = ['look', 'examine', 'open', 'use'].includes(meaning) || verb === 'show';
  if (named && isShown && called(phrase.object, scene.atHand).length === 0) {
    return { intent: { kind: 'look', at: named } };
  }
  if (meaning === 'look' || meaning === 'examine') return examine(phrase, scene);
  if (meaning === 'take' || meaning === 'drop' || meaning === 'put') return handle(phrase, scene);
  return attempt(phrase, scene);
}

function isRetreat({ rest }: Phrase, { atHand }: Scene): boolean {
  const from = rest.filter((word) => word !== 'from');
  return rest.length === 0 || called(from, atHand).some(({ threat }) => threat);
}

function isMove(phrase: Phrase, scene: Scene): boolean {
  const { verb, meaning, rest } = phrase;
  if (verb === 'move' && called(rest, scene.atHand).length > 0) return false;
  if (meaning === 'go' || meaning === 'back') return !isOwnVerb(phrase, scene);
  if (meaning === 'climb' && waysTo(rest, scene).length > 0) return true;
  const canMove = ['climb', 'swim', 'turn'].includes(meaning) || ['take', 'try'].includes(verb);
  return canMove && directionIn(rest) !== undefined;
}

/** A story may claim any verb for a thing, as in `read scroll` or `enter boat`. */
function isOwnVerb({ verb, object }: Phrase, { atHand }: Scene): boolean {
  return called(object, atHand).some(({ verbs }) => verbs.includes(verb));
}

function examine(phrase: Phrase, scene: Scene): Meaning {
  const { story, state } = scene;
  if (isOwnVerb(phrase, scene)) return attempt(phrase, scene);
  const words = phrase.object.filter((word) => word !== 'around');
  const [first = '', second] = significant(words);
  const sight = (text: string): Intent => ({ kind: 'sight', text });
  if (words.length === 0 && ['x', 'examine', 'inspect', 'read'].includes(phrase.verb)) {
    return { intent: askForThing(phrase) };
  }
  if (second === undefined && called(words, scene.atHand).length === 0) {
    if (words.length === 0 || SURROUNDINGS.has(first) || GROUND.includes(first)) {
      return { intent: { kind: 'look', at: 'look' } };
    }
    if (SELF.has(first))
      return { intent: sight(`You look much as usual. ${describeCarried(story, state)}`) };
    const direction = COMPASS.get(first);
    if (direction) {
      const exit = byId(story.rooms, state.room).exits[direction];
      const way = `${exit?.to ? 'A' : 'No'} way leads ${DIRECTION_NAMES[direction]}.`;
      return { intent: sight((!exit?.to && exit?.refusal) || way) };
    }
  }
  const things = thingsNamed(words, phrase, scene, ({ kind }) => kind !== 'scenery');
  if (!things.ok) return { intent: things.error };
  const texts = things.value.map(
    (thing) => replyTo([phrase.verb], thing, state) ?? describeThing(scene.story, thing, state),
  );
  return { intent: sight(texts.join('\n') || 'Nothing stands out.'), about: things.value };
}

/** Taking and dropping. With a tool or a target, they are a way to use something. */
function handle(phrase: Phrase, scene: Scene): Meaning {
  const { meaning, preposition = '', second } = phrase;
  const verb = meaning === 'take' ? 'take' : 'drop';
  if (verb === 'take' && INSTRUMENTAL.has(preposition) && !isIncidental(second)) {
    return attempt(phrase, scene);
  }
  if (!isIncidental(second)) {
    const place = thingNamed(second, phrase, scene);
    if (!place.ok) return { intent: place.error };
    const isBeside = ['near', 'by'].includes(preposition);
    const isTarget = !isBeside && (place.value.kind !== 'scenery' || isUsedOn(place.value, scene));
    if (verb === 'drop' && isTarget) return attempt({ ...phrase, meaning: 'put' }, scene);
  }
  if (meaning === 'put' && second.length === 0) return attempt(phrase, scene);
  const things = thingsNamed(
    phrase.object,
    phrase,
    scene,
    (thing) => thing.kind === 'portable' && isCarried(thing, scene.state) === (verb === 'drop'),
  );
  if (!things.ok) return { intent: things.error };
  if (things.value.length === 0) return { intent: reply(`There is nothing to ${verb}.`) };
  const intent = commands(...things.value.map(({ id }) => ({ verb, thing: id }) as const));
  return { intent, about: things.value };
}

/** `off the ground`, `in my pocket`, `with me`. */
function isIncidental(words: Words): boolean {
  return significant(words).every(
    (word) => GROUND.includes(word) || SELF.has(word) || ['pocket', 'you'].includes(word),
  );
}

function isUsedOn(target: Thing, { atHand }: Scene): boolean {
  return atHand.some(({ uses }) => uses.some(({ on }) => on === target.id));
}

/** `use`, and every verb that a story can give a meaning. */
function attempt(phrase: Phrase, scene: Scene): Meaning {
  const { story, state, atHand } = scene;
  const alone =
    replyTo([phrase.verb, phrase.meaning], byId(story.rooms, state.room), state) ??
    OTHER_VERBS.find((verb) => verb.meaning === phrase.meaning)?.alone;
  if (phrase.object.length === 0) {
    const [thing] = atHand.filter((one) => one.threat && replyTo([phrase.meaning], one, state));
    if (thing) return { intent: useOne(thing, phrase, scene), about: [thing] };
    // The everyday verbs could be about anything, so they ask for a thing instead.
    const isParticular = phrase.meaning === 'agree' || !VERBS.has(phrase.verb);
    const implied = isParticular ? useImplied(phrase, scene) : undefined;
    return { intent: implied ?? (alone ? reply(alone) : askForThing(phrase)) };
  }
  // `combine oat and B` names two things where `use B on oat` would.
  const [left, right, ...more] = phrase.object.join(' ').split(' and ');
  if (left && right && more.length === 0 && phrase.second.length === 0) {
    return attempt({ ...phrase, object: left.split(' '), second: right.split(' ') }, scene);
  }
  const object = thingNamed(phrase.object, phrase, scene);
  if (!object.ok) {
    const isSpeech = ['talk', 'shout'].includes(meaningOf(phrase.verb));
    if (!isSpeech) return { intent: object.error };
    return attempt({ ...phrase, object: phrase.second, second: [] }, scene);
  }
  const about = [object.value];
  if (phrase.second.length === 0 || phrase.preposition === 'about') {
    return { intent: useOne(object.value, phrase, scene), about };
  }
  const second = thingNamed(phrase.second, phrase, scene);
  if (!second.ok) return { intent: second.error };
  return { intent: useTwo(object.value, second.value, phrase, scene), about };
}

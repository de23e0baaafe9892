// What the prose in view names, though the story made no thing of it: a crier's bell, a tapestry's motto.

import { describeThing } from '../world/describe';
import { lockOf } from '../world/locks';
import { isDark, textOf } from '../world/state';
import { byId, type Thing } from '../world/story';
import { called, significant } from './names';
import { contentOf, isAmong } from './prose';
import type { Scene } from './scene';
import { ADJECTIVES, type Words, wordsOf } from './words';

export interface Mention {
  /** The thing whose description has it. With none, the room's has. */
  readonly owner?: Thing;
}

const DEFINITE = /^(?:the|its|his|her|their)$/;

/** What a sign says is not in the room. */
function shown(text = ''): Words {
  return wordsOf(text.replace(/“[^”]*”|"[^"]*"/g, '.'));
}

function roomWords({ story, state }: Scene): Words {
  const room = byId(story.rooms, state.room);
  const { description, dark } = room;
  const told = isDark(story, state) ? dark : textOf(description, state);
  return [...shown(told), ...shown(lockOf(room)?.asks)];
}

function thingWords(thing: Thing, { story, state }: Scene): Words {
  return shown(describeThing(story, thing, state));
}

export function wordsInView(scene: Scene): Words {
  const things = scene.atHand.flatMap((thing) => thingWords(thing, scene));
  return contentOf([...roomWords(scene), ...things]);
}

/** The things that a name fits once the words before it are passed over, as in `the dented horn`. */
export function describedAs(words: Words, scene: Scene): Thing[] {
  // The story has such a thing elsewhere, so the words tell it apart.
  if (called(words, scene.story.things).length > 0) return [];
  for (let at = 1; at < words.length; at++) {
    const things = called(words.slice(at), scene.atHand).filter((thing) => {
      const told = contentOf([...thingWords(thing, scene), ...roomWords(scene)]);
      const isOwner = (word: string): boolean =>
        word.endsWith('s') && scene.lexicon.nouns.has(word.slice(0, -1));
      const isThing = (word: string): boolean => scene.atHand.some(({ name }) => name === word);
      return words
        .slice(0, at)
        .every(
          (word) =>
            ADJECTIVES.has(word) || isOwner(word) || (told.includes(word) && !isThing(word)),
        );
    });
    if (things.length > 0) return things;
  }
  return [];
}

export function mentionOf(words: Words, scene: Scene): Mention | undefined {
  const given = significant(words).filter(
    (word, at, all) => !ADJECTIVES.has(word) || at === all.length - 1,
  );
  const [first = '', ...rest] = given;
  // “A blade would get through” tells of a thing that is elsewhere, and “the key” of one that is here.
  const isRealThing = called(given, scene.story.things).some(({ kind }) => kind !== 'scenery');
  const tells = (text: Words): boolean =>
    given.length > 0 &&
    given.every((word) => isAmong(word, contentOf(text))) &&
    (!isRealThing ||
      text.some(
        (word, at) =>
          word === first && text.slice(Math.max(0, at - 2), at).some((one) => DEFINITE.test(one)),
      ));
  const possessors = rest.length > 0 && first.endsWith('s') ? [first.slice(0, -1)] : [];
  const owner =
    called(possessors, scene.atHand)[0] ??
    scene.atHand.find((thing) => tells(thingWords(thing, scene)));
  if (owner) return { owner };
  return !isRealThing && tells(roomWords(scene)) ? {} : undefined;
}

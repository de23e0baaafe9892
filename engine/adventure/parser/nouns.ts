import { listed } from '../../phrases';
import { fail, ok, type Result } from '../../result';
import { nearestName } from '../../spelling';
import { isPlural, replyTo, the } from '../world/describe';
import { isDark } from '../world/state';
import { TOO_DARK } from '../world/commands';
import type { Thing } from '../world/story';
import type { Phrase } from './grammar';
import { advice, type Intent, puzzled, reply } from './intent';
import { namesOf } from './lexicon';
import { describedAs, type Mention, mentionOf } from './mentions';
import { called, narrowed, significant } from './names';
import type { Scene } from './scene';
import { isKnown } from './typos';
import {
  ADJECTIVES,
  EVERYTHING,
  EXCEPT,
  FABRIC,
  GRAMMAR_WORDS,
  lengthAt,
  PASSAGES,
  PRONOUNS,
  table,
  type Words,
} from './words';

/** These belong to the verb, as in `tear up the script`. */
const PARTICLES = table('up down upside apart');

/** Whether a thing suits the verb. It decides what `all` is, and settles a shared name. */
type Suits = (thing: Thing) => boolean;

/** The things in a list such as `key and shell` or `all but the key`. */
export function thingsNamed(
  words: Words,
  phrase: Phrase,
  scene: Scene,
  suits: Suits,
): Result<Thing[], Intent> {
  const at = words.findIndex((_, index) => lengthAt('start', words.slice(index), EXCEPT) > 0);
  if (at > 0) {
    const tail = words.slice(at + lengthAt('start', words.slice(at), EXCEPT));
    const wanted = thingsNamed(words.slice(0, at), phrase, scene, suits);
    const spared = thingsNamed(tail, phrase, scene, suits);
    if (!wanted.ok) return wanted;
    return spared.ok ? ok(wanted.value.filter((thing) => !spared.value.includes(thing))) : spared;
  }
  const things: Thing[] = [];
  const items = words.join(' ').split(/\band\b/);
  for (const item of items.length > 1 ? items.filter((text) => text.trim()) : items) {
    const found = itemNamed(item.split(' ').filter(Boolean), phrase, scene, suits);
    if (!found.ok) return found;
    things.push(...found.value);
  }
  return ok([...new Set(things)]);
}

export function thingNamed(words: Words, phrase: Phrase, scene: Scene): Result<Thing, Intent> {
  const things = thingsNamed(words, phrase, scene, ({ kind }) => kind !== 'scenery');
  if (!things.ok) return things;
  const [thing, another] = things.value;
  if (thing && !another) return ok(thing);
  return fail(puzzled(`Name one thing at a time to ${phrase.verb}.`));
}

function itemNamed(
  words: Words,
  phrase: Phrase,
  scene: Scene,
  suits: Suits,
): Result<readonly Thing[], Intent> {
  const given = significant(words);
  const particular = given.filter(
    (word) =>
      !EVERYTHING.has(word) &&
      !PRONOUNS.has(word) &&
      (!(ADJECTIVES.has(word) || PARTICLES.includes(word)) || scene.lexicon.nouns.has(word)),
  );
  const named = called(words, scene.atHand);
  if (named.length === 0 && given.some((word) => EVERYTHING.has(word))) {
    const pool = particular.length > 0 ? called(particular, scene.atHand) : scene.atHand;
    if (pool.length > 0 || particular.length === 0) return ok(pool.filter(suits));
  }
  if (named.length === 0 && particular.length === 0) return meantBy(words, phrase, scene, suits);
  const exact = named.length > 0 ? named : called(particular, scene.atHand);
  const fitting = exact.length > 0 ? exact : describedAs(particular, scene);
  if (fitting.length === 0) {
    // `key shell` is a list, if each word is the whole name of a thing.
    const each = particular.flatMap((word) => scene.atHand.filter(({ name }) => name === word));
    const isList = each.map(({ name }) => name).join() === particular.join();
    if (isList) return ok(each);
    const mention = mentionOf(particular, scene);
    return mention
      ? partNamed(particular, mention, phrase, scene)
      : fail(notHere(particular, scene));
  }
  const chosen = narrowed(fitting, ({ id }) => scene.chosen.includes(id));
  const likely = narrowed(narrowed(chosen, suits), ({ kind }) => kind !== 'scenery');
  return likely.length === 1 ? ok(likely) : fail(whichOne(likely, phrase, scene));
}

/** To look at a part is to look at its whole. Nothing else is ever done to the whole by that name. */
function partNamed(
  words: Words,
  { owner }: Mention,
  { meaning }: Phrase,
  { state }: Scene,
): Result<readonly Thing[], Intent> {
  const last = words.at(-1) ?? '';
  const name = `the ${last.length === 1 ? last.toUpperCase() : last}`;
  if (meaning === 'look' || meaning === 'examine') {
    return owner ? ok([owner]) : fail(advice(`You notice nothing more about ${name}.`));
  }
  if (meaning === 'listen' || meaning === 'smell')
    return fail(reply(`You learn nothing more about ${name}.`));
  if (['give', 'drop', 'throw', 'wear'].includes(meaning))
    return fail(reply('You have no such thing to hand.'));
  if (meaning !== 'take') return fail(reply('That would get you nowhere.'));
  const isGuarded = owner && owner.kind !== 'portable';
  const authored = isGuarded ? replyTo(['take'], owner, state) : undefined;
  return fail(reply(authored ?? `You think better of it, and leave ${name} alone.`));
}

/** A pronoun stands for what was last named, or for the only thing that it could be. */
function meantBy(
  words: Words,
  phrase: Phrase,
  scene: Scene,
  suits: Suits,
): Result<readonly Thing[], Intent> {
  if (!words.some((word) => PRONOUNS.has(word))) return fail(askForThing(phrase));
  const isPlural = words.some((word) => ['them', 'these', 'those'].includes(word));
  const isSomeone = words.some((word) => ['him', 'her'].includes(word));
  const possible = isSomeone
    ? narrowed(
        narrowed(scene.atHand, ({ kind }) => kind !== 'portable'),
        ({ is, threat }) => !!(is ?? threat),
      )
    : scene.atHand;
  const mentioned = possible.filter(({ id }) => scene.memory.mentioned.includes(id));
  const suitable = possible.filter(suits);
  const noticed = suitable.filter(({ id }) => scene.memory.noticed?.includes(id));
  // One uses what one has just picked up, but opens or takes what has just turned up.
  const likeliest =
    ['use', 'put'].includes(phrase.meaning) && words.join() === phrase.object.join()
      ? [mentioned, noticed]
      : [noticed, mentioned];
  const pool = likeliest.find((things) => things.length > 0) ?? suitable;
  const meant = narrowed(pool, ({ id }) => scene.chosen.includes(id));
  if (meant.length === 0) return fail(askForThing(phrase));
  return isPlural || meant.length === 1 ? ok(meant) : fail(whichOne(meant, phrase, scene));
}

export function askForThing({ verb, meaning }: Phrase): Intent {
  const spelled = verb.length < 3 ? meaning : verb;
  const words = verb.split(' ');
  // A story's verb may hold its object already, as `take a photo` does.
  const isWhole = words
    .slice(1)
    .some((word) => !GRAMMAR_WORDS.has(word) && !PARTICLES.includes(word));
  const asked = `${spelled.charAt(0).toUpperCase()}${spelled.slice(1)} what?`;
  return puzzled(isWhole && verb === meaning ? 'With what?' : asked, { words });
}

function whichOne(things: readonly Thing[], { words }: Phrase, { chosen }: Scene): Intent {
  const areAlike = new Set(things.map(the)).size < things.length;
  const options = things.map((thing, index) => the(thing) + (areAlike ? ` (${index + 1})` : ''));
  const choices = things.map(({ id }) => id);
  return puzzled(`Which do you mean, ${listed(options, 'or')}?`, { words, choices, chosen });
}

/** Worded alike for a thing that is elsewhere and one that is nowhere, so it gives nothing away. */
function notHere(words: Words, scene: Scene): Intent {
  const { story, state, lexicon } = scene;
  const dark = isDark(story, state);
  // Groping is a try, and so is kicking the wall. A slip of the finger is none.
  const isTry = words.every(
    (word) => FABRIC.has(word) || (dark && (PASSAGES.has(word) || isKnown(word, lexicon))),
  );
  return { kind: 'puzzled', text: dark ? TOO_DARK : describeMissing(words, scene), isTry };
}

function describeMissing(words: Words, { atHand }: Scene): string {
  const known = atHand.flatMap(namesOf).flat();
  const strange = words.filter((word) => !known.includes(word));
  const inView = atHand.filter(({ kind }) => kind !== 'scenery');
  const [partly] = words.flatMap((word) => called([word], atHand));
  const near =
    partly?.name ??
    nearestName(
      words.join(' '),
      inView.map(({ name }) => name),
    );
  const offer = near
    ? `Did you mean “${near}”?`
    : inView.length > 0
      ? `You could try ${listed(inView.map(the), 'or')}.`
      : 'Type “look” to see what is.';
  if (partly && strange[0]) return `I can’t place the word “${strange[0]}”. ${offer}`;
  const name = words.join(' ');
  return `There ${isPlural({ name, article: 'the' }) ? 'are' : 'is'} no “${name}” here. ${offer}`;
}

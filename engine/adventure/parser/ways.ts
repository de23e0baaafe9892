// `turn the lamp off` and `put the hat on` spell a use that works a thing one way, and never the other.

import { isPlural, replyTo, the } from '../world/describe';
import type { Command } from '../world/commands';
import { hasEffect } from '../world/effects';
import { isCarried, isWorn, type State } from '../world/state';
import type { Thing, Use, Way } from '../world/story';
import { openUses, partnersOf } from '../world/use';
import { attempt } from './attempt';
import type { Phrase } from './grammar';
import { take } from './handling';
import { already, commands, type Intent, type Meaning, reply, sight } from './intent';
import { called } from './names';
import { askForThing, thingsNamed } from './nouns';
import type { Scene } from './scene';
import { toolsFor } from './tools';
import { meaningOf } from './verbs';
import { SELF, table } from './words';

const SWITCHING = table('turn switch flip flick click shut put press push');
const QUENCHING = table('extinguish douse snuff quench unlight deactivate');
const SHEDDING = table('doff remove shed');
const PULLING = table('take pull slip get throw');

/** The way that a verb, with its particle, works a switch. */
function switchWayOf(verb: string): Way | undefined {
  const [head = '', particle] = verb.split(' ');
  if (QUENCHING.includes(head) || verb === 'put out' || verb === 'blow out') return 'off';
  if (SWITCHING.includes(head) && (particle === 'on' || particle === 'off')) return particle;
  return meaningOf(verb) === 'light' || verb === 'activate' ? 'on' : undefined;
}

function wearWayOf(verb: string): Way | undefined {
  const [head = '', particle] = verb.split(' ');
  const isPulled = PULLING.includes(head);
  if ((isPulled && particle === 'off') || SHEDDING.includes(verb)) return 'take off';
  return (isPulled && particle === 'on') || meaningOf(verb) === 'wear' ? 'wear' : undefined;
}

/** The grammar leaves a particle among the other words, unless it knows the two as one verb. */
function wholeVerbOf({ verb, rest, preposition, second }: Phrase): string {
  const isOnSelf = preposition === 'on' && SELF.has(second.join());
  const edges = [isOnSelf ? 'on' : rest.at(-1), rest[0]];
  const particle = edges.find((word) => /^(?:on|off|out)$/.test(word ?? ''));
  return particle ? `${verb.split(' ')[0]} ${particle}` : verb;
}

export function switchesOf(thing: Thing): Use[] {
  return thing.uses.filter((use) => use.way === 'on' || use.way === 'off');
}

/** By the flags that its uses set one way and clear the other, or else by all that they change. */
export function isSwitched(way: Way, thing: Thing, { flags }: State): boolean {
  const uses = switchesOf(thing);
  const toggled = uses
    .flatMap(({ sets = [] }) => sets)
    .filter((flag) => uses.some(({ clears }) => clears?.includes(flag)));
  const counts = (flag: string): boolean => toggled.length === 0 || toggled.includes(flag);
  return uses.some(({ way: own, sets = [], clears = [] }) => {
    const changed = [...sets, ...clears].filter(counts);
    const isDone = changed.every((flag) => flags.includes(flag) === sets.includes(flag));
    return own === way && changed.length > 0 && isDone;
  });
}

/** Undefined where the clause works no switch and nothing to wear, and is read as any other. */
export function work(phrase: Phrase, scene: Scene): Meaning | undefined {
  const verb = wholeVerbOf(phrase);
  const [switchWay, wearWay] = [switchWayOf(verb), wearWayOf(verb)];
  if (!switchWay && !wearWay) return undefined;
  const suits = (thing: Thing): boolean =>
    (!!wearWay && !!thing.wearable) || (!!switchWay && switchesOf(thing).length > 0);
  const object = phrase.object.filter((word) => word !== 'back');
  if (object.length === 0) {
    const isOpenEnded = phrase.second.length === 0 && scene.atHand.some(suits);
    return isOpenEnded ? { intent: askForThing({ ...phrase, verb }) } : undefined;
  }
  const named = thingsNamed(object, phrase, scene, suits);
  if (!named.ok) {
    const isChoice = 'question' in named.error && named.error.question && scene.atHand.some(suits);
    return isChoice ? { intent: named.error } : undefined;
  }
  const about = named.value;
  const intents = about.map((thing) => {
    if (wearWay && thing.wearable) return wear(wearWay, thing, phrase, scene);
    return switchWay && turn(switchWay, thing, phrase, scene);
  });
  const all = intents.flatMap((intent) => (intent?.kind === 'commands' ? intent.commands : []));
  const [first] = intents;
  if (!first || intents.includes(undefined)) return undefined;
  return { intent: all.length > 0 ? commands(...all) : first, about, tries: 'use' };
}

function wear(way: Way, thing: Thing, phrase: Phrase, scene: Scene): Intent | undefined {
  const { state } = scene;
  const isHeld = isCarried(thing, state);
  // `take the cloak off the hook` only takes it.
  const isFetched =
    phrase.second.length > 0 || phrase.verb === 'remove' || state.inside?.[thing.id];
  if (way === 'take off' && !isHeld && isFetched)
    return /^(?:take|remove)/.test(phrase.verb) ? take(phrase, scene).intent : undefined;
  if (isWorn(thing, state) === (way === 'wear'))
    return already(`You ${way === 'wear' ? 'are already' : 'aren’t'} wearing ${the(thing)}.`);
  const taking: Command[] = isHeld ? [] : [{ verb: 'take', thing: thing.id }];
  return commands(...taking, { verb: 'use', thing: thing.id, way });
}

function turn(way: Way, thing: Thing, phrase: Phrase, scene: Scene): Intent | undefined {
  const { story, state, atHand } = scene;
  const [own] = openUses(story, state, thing, { way });
  const isAsNamed =
    phrase.second.length === 0 ||
    called(phrase.second, atHand).some(({ id }) => own && partnersOf(own).includes(id));
  if (own && hasEffect(own) && isAsNamed) return commands({ verb: 'use', thing: thing.id, way });
  if (isSwitched(way, thing, state))
    return sight(`${isPlural(thing) ? 'They are' : 'It is'} ${way} already.`);

  // Nothing marks the way of a use that is never undone, but its verbs or its light may tell.
  const [next] = openUses(story, state, thing);
  const isContrary = !!next && hasEffect(next) && (wayOf(next, thing) ?? way) !== way;
  if (!isContrary && switchesOf(thing).length === 0 && !next?.way) return undefined;
  const { intent } = attempt(phrase, scene);
  const [command] = intent.kind === 'commands' ? intent.commands : [];
  const isByTool = toolsFor(thing, scene).some(
    ({ tool }) => command?.verb === 'use' && command.thing === tool.id,
  );
  if (isByTool || (command && !isContrary && !next?.way)) return intent;
  const excuse = [own, next].find((use) => use && !hasEffect(use))?.text;
  const authored = excuse ?? replyTo([phrase.verb, phrase.meaning], thing, state);
  return reply(authored ?? `You find no way to turn ${the(thing)} ${way} just now.`);
}

function wayOf({ way, on, verbs, sets = [] }: Use, thing: Thing): Way | undefined {
  if (way ?? on) return way;
  const said = (spellings: readonly string[] = []): Way | undefined => {
    const [only, other] = new Set(spellings.flatMap((verb) => switchWayOf(verb) ?? []));
    return other ? undefined : only;
  };
  const lights = sets.some((flag) => thing.light?.if?.includes(flag));
  const darkens = sets.some((flag) => thing.light?.unless?.includes(flag));
  return said(verbs) ?? (darkens ? 'off' : lights ? 'on' : said(thing.verbs));
}

// What the game says to a try that the story has no use or reply for. No line here claims a fact
// that could be false of some thing, and none speaks of what the player carries.

import { isPlural, replyTo, the } from '../world/describe';
import { isLight } from '../world/state';
import type { Thing } from '../world/story';
import type { Phrase } from './grammar';
import type { Scene } from './scene';
import { OTHER_VERBS } from './verbs';

/** `{it}` is the thing's name. `{is|are}` agrees with it, and a capital starts a sentence. */
type Replies = readonly [thing: string, person?: string, animal?: string];

const HANDS_OFF = '{It} would rather you kept your hands to yourself.';
const SHIES = '{It} {keeps|keep} just out of your reach.';
const UNCIVIL = 'That is no way to treat {it}.';

const REPLIES: Record<string, Replies | undefined> = {
  open: [
    'You find no way to open {it}.',
    '{It} {is|are} as open with you as anyone could expect.',
    UNCIVIL,
  ],
  close: ['You leave {it} as you found {them}.', UNCIVIL],
  attack: [
    'You square up to {it}, and feel a little foolish.',
    'Violence would not win {it} over.',
    'You would come off worse, one way or another.',
  ],
  break: ['You think better of breaking {it}.', UNCIVIL],
  cut: ['Cutting {it} would be no improvement.', UNCIVIL],
  light: ['You can’t get {it} to burn, as things stand.', UNCIVIL],
  push: [
    'You give {it} a push. Nothing comes of it.',
    '{It} {does|do} not care to be pushed around.',
  ],
  pull: ['You give {it} a tug. Nothing comes of it.', HANDS_OFF, SHIES],
  turn: ['Turning {it} would show you nothing new.', '{It} {has|have} no wish to be turned.'],
  throw: ['You think better of throwing {it}.', UNCIVIL],
  wait: ['You keep {it} company for a moment.'],
  give: [
    'You would have to say who is to get {it}.',
    'You would have to say what {it} {is|are} to get.',
  ],
  eat: [
    'You are not hungry enough to try {it}.',
    'That would end the conversation.',
    '{It} {has|have} other plans.',
  ],
  drink: ['You are not thirsty enough to try {it}.', UNCIVIL],
  touch: ['You learn nothing by touching {it} that you couldn’t by looking.', HANDS_OFF, SHIES],
  pet: [
    'You give {it} a friendly pat.',
    '{It} {looks|look} at you until you stop.',
    '{It} {is|are} not in the mood to be petted.',
  ],
  shake: ['Shaking {it} would stir up nothing.', 'You settle for a polite nod.', SHIES],
  knock: ['You knock on {it}. Nobody says “Come in.”', HANDS_OFF, SHIES],
  wear: ['{It} would not suit you.', UNCIVIL],
  fill: ['Filling or emptying {it} would change nothing.', UNCIVIL],
  tie: [
    'Tying up {it} would only be one more knot to undo.',
    '{It} {prefers|prefer} to stay at large.',
  ],
  make: ['You see no way to improve {it}.', '{It} {does|do} not feel in need of mending.'],
  blow: ['You get no tune out of {it}.', '{It} {is|are} in no mood for games.'],
  scare: ['{It} {is|are} unmoved.', 'You pull your worst face. {It} {has|have} seen worse.'],
  kiss: ['You are fond of {it}, but not as fond as that.', 'You hardly know each other.', SHIES],
  climb: ['Climbing {it} would get you no further.', UNCIVIL],
  talk: [
    '{It} {makes|make} a good listener, and no more.',
    '{It} {has|have} nothing to say to that.',
    '{It} {gives|give} you a look, but no answer.',
  ],
  comfort: [
    '{It} {seems|seem} to be bearing up.',
    '{It} {seems|seem} a little better for the thought.',
  ],
  warm: ['You linger by {it} for a moment.'],
  teach: [
    '{It} {is|are} beyond teaching.',
    '{It} {is|are} not ready for a lesson.',
    '{It} {has|have} no use for lessons.',
  ],
  shout: ['{It} {takes|take} no notice.'],
  listen: ['You hear nothing new from {it}.'],
  smell: [
    'Your nose tells you nothing new about {it}.',
    'That would be rude.',
    'You catch a whiff of {it}, which is plenty.',
  ],
  sit: ['You have too much to do to settle down on {it}.', '{It} {is|are} not furniture.'],
  ride: ['{It} would not carry you far.', '{It} {is|are} not taking passengers.'],
  swim: ['Swimming is no answer to {it}.', UNCIVIL],
  dig: ['Digging at {it} would turn up nothing.', UNCIVIL],
  wave: [
    'Waving brings nobody running.',
    '{It} {gives|give} you the smallest of nods.',
    '{It} {watches|watch} your hand go by.',
  ],
  jump: ['You size up {it}, and keep your feet on the ground.', UNCIVIL],
  hide: ['Hiding would only put things off.'],
  clean: ['{It} {is|are} clean enough for an adventure.', '{It} can manage without your help.'],
  wake: [
    '{It} {shows|show} no sign of stirring.',
    'You have as much of the attention of {it} as you are going to get.',
  ],
  buy: ['Nobody is selling {it}.', '{It} {is|are} not for sale.'],
  thank: [
    'Good manners are never wasted, even on {it}.',
    '{It} {seems|seem} pleased to be thanked.',
    '{It} {takes|take} it as a matter of course.',
  ],
  count: ['You count {it} twice, and learn nothing either time.'],
  write: ['You decide not to leave your mark on {it}.', UNCIVIL],
};

/** Verbs that a story answers along with others, but that read better with a reply of their own. */
const OWN_REPLY: Record<string, string | undefined> = {
  pet: 'pet',
  pat: 'pet',
  stroke: 'pet',
  shake: 'shake',
  knock: 'knock',
  tap: 'knock',
  sit: 'sit',
  'sit down': 'sit',
  'lie down': 'sit',
};

const OTHERWISE: Replies = [
  'That would do nothing for {it}, or for you.',
  '{It} would not see the point.',
];

/** The story's own reply for any thing, or else the game's. */
export function idleReply(
  thing: Thing,
  { verb, meaning }: Phrase,
  { story, state }: Scene,
): string {
  const own = replyTo([verb, meaning], { replies: story.replies ?? [] }, state);
  if (isLight(thing, state) && ['light', 'turn'].includes(meaning))
    return filled('{It} {is|are} giving light already.', thing);
  // A reply to a verb by itself would ignore the thing.
  const isForVerbAlone =
    OTHER_VERBS.some((one) => one.meaning === meaning && one.alone) &&
    !/\{thing\}/i.test(own ?? '');
  if (own !== undefined && !isForVerbAlone)
    return own.replace(/\{thing\}/gi, (slot) =>
      filled(slot === '{Thing}' ? '{It}' : '{it}', thing),
    );
  const [forThing, forPerson = forThing, forAnimal = forPerson] =
    REPLIES[OWN_REPLY[verb] ?? meaning] ?? OTHERWISE;
  const replies = { person: forPerson, animal: forAnimal, thing: forThing };
  return filled(replies[thing.is ?? (thing.threat ? 'animal' : 'thing')], thing);
}

/** For giving or showing a thing to someone who has no use for it. */
export function declinedReply(gift: Thing, taker: Thing): string {
  const reply =
    taker.is === 'person' ? '{It} {does|do} not want' : '{It} {shows|show} no interest in';
  return `${filled(reply, taker)} ${the(gift)}.`;
}

function filled(reply: string, thing: Thing): string {
  const name = the(thing);
  const plural = isPlural(thing);
  return reply.replace(/\{([^}]*)\}/g, (_, slot: string) => {
    if (slot === 'it') return name;
    if (slot === 'It') return name.charAt(0).toUpperCase() + name.slice(1);
    if (slot === 'them') return plural ? 'them' : 'it';
    return slot.split('|')[Number(plural)] ?? '';
  });
}

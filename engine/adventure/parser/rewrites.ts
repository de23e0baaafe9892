// Turns of phrase that the grammar has no place for, rewritten into ones that it has. A plain
// synonym belongs in verbs.ts instead, and a word that adds nothing among the fillers in words.ts.

import type { Lexicon } from './lexicon';
import { isKnown } from './typos';
import { COMPASS, type Words } from './words';

/** Each row is named by its example, `typed = read as`. A test checks that the example needs it. */
export type Rewrites = Readonly<
  Record<`${string} = ${string}`, readonly [pattern: RegExp, replacement: string]>
>;

/** Applied from the top down, each to what the rows above it have left of a sentence. */
export const REWRITES: Rewrites = {
  // A reason, a hope or a manner changes no command. A condition does, so `if it is safe` stays.
  'get key for luck = get key': [
    /(?<=\w |, (?=in case))(?:because|since|in case|so (?:that )?(?:i|we)|for (?:later|luck|a while))\b(?:(?! then ).)*/g,
    '',
  ],
  'blow horn so he runs = blow horn': [
    /(?<=\w \w.*) so (?:that )?(?:the|it|he|she|they|someone|nobody)\b(?:(?! then ).)*/g,
    '',
  ],
  'sit for a rest = sit': [
    /\b(?:for|to have|to take) an? (?:rest|break|breather|moment|minute|second|laugh)\b/g,
    '',
  ],
  'w to see what happens = w': [
    /(?<=\w )to (?:see|find out|check|explore)(?: (?:what|whats|where|if)\b(?:(?! then ).)*|$(?<!(?:want|need|try|like|have|time|m going) to \w+(?: out)?))/g,
    '',
  ],
  'w and see what happens = w': [
    /(?<=\w )and (?:see|find out) (?:what happens|where it goes|if it works)\b/g,
    '',
  ],
  'get key, it may be handy = get key': [
    /(?:^|(?<=, ))(?:it|that|this|they) (?:might|may|could|looks?|seems?|will) (?:be |come in )?(?:useful|handy|important|nice|pretty|cool|interesting)\b/g,
    '',
  ],
  'get key, i will need it = get key': [
    /(?:^|(?<=, ))i (?:might|may|will) need (?:it|that|them)(?: later)?/g,
    '',
  ],
  'get key, may be handy = get key': [
    / , (?:i |we )?(?:might|may|could) (?:(?:need|want|use) (?:it|that|them)|(?:come in|be) (?:handy|useful))(?: later)?/g,
    '',
  ],
  'use key so as to open box = use key to open box': [/\b(?:in order|so as) (?=to )/g, ''],
  'w as fast as i can = w': [/\b(?:as (?:\w+ )?)?as (?:i can|you can|possible)\b|\breal\b/g, ''],
  'w i guess = w': [/\bi (?:guess|suppose|think)$/g, ''],
  'x the key i found = x the key': [
    /(?<=\b(?:the|that|my) \w+(?: \w+)? )(?:that |which )?(?:i|ive|we) (?:found|got|have|took|picked up)(?: earlier| before)?\b/g,
    '',
  ],
  'x the key i saw = x the key': [
    /(?<=\b(?:the|that) \w+) (?:that |which )?i (?:made|left|saw|dropped|noticed|see)\b/g,
    '',
  ],
  'bend down and get key = get key': [
    /\b(?:(?:bend|crouch|kneel|reach|lean) (?:down|over|out)|(?:get|stand|wake) up|turn around(?= and (?:go|walk|head|run) (?:back|north|east|south|west))) (?:and|to)\b/g,
    '',
  ],
  'west we go = west': [
    /(?<=\b(?:north|east|south|west)(?:wards?)? )(?:we|i) go\b|^(?:off|away) (?:we|i) (?=go\b)/g,
    '',
  ],
  'get key first = get key': [/(?<=\w \w+)(?<!\bthe) first(?= (?:and|then|,)|$)/g, ''],

  // The player's own body, and someone else's hand, are no things of the story.
  'hold shell to my ear = listen to shell': [
    /\b(?:hold|put|press) (.+?) (?:up )?(?:to|against) my ears?\b/g,
    'listen to $1',
  ],
  'shake hands with mayor = greet mayor': [
    /\b(?:shake|take) (?:hands with (.+)|the (\w+)s hand\b|(?:his|her|their) hand\b)/g,
    'greet $1$2',
  ],
  'wave my arms = wave': [
    /\b(wave|wash|warm|clean|rest|dry|dip|stretch|clap) my (?:arms?|hands?|feet|legs|face|toes)\b/g,
    '$1',
  ],

  // Talking.
  'anyone home = call': [/^(?:is )?(?:any|some)(?:one|body)(?: home| around)?$/g, 'call'],
  'how are you = greet': [/\b(?:how )?are you(?: doing| alright| all right)?$/g, 'greet'],
  'ask dragon for words = ask dragon about words': [/\b(ask \w+(?: \w+)?) for\b/g, '$1 about'],
  'offer to teach her = teach her': [/\b(?:promise|offer|agree) to (?=\w+ \w)(?!the\b)/g, ''],

  // Using one thing on another.
  'join b and oat to make a boat = join b and oat': [
    /(?<=\b(?:and|with|on|to) (?:the )?\w+) to (?:make|form|create|build) an? \w+$/g,
    '',
  ],
  'turn oat into boat = use oat': [
    /\b(?:turn|change|transform) (.+?) (?:back )?into (?:an? )?\w+$/g,
    'use $1',
  ],
  'turn oat into boat with b = use b on oat': [
    /\b(?:turn|change|transform) (.+?) (?:back )?into (?:an? )?\w+ (?:with|using) (.+)/g,
    'use $2 on $1',
  ],
  'hack your way through vines = hack through vines': [
    /\b(?:my|your|our) way (?=through|past|across|over)/g,
    '',
  ],
  'cut a path through vines = cut vines': [
    /\b(cut|hack|chop|slash|clear) (?:a|my) (?:way|path)(?: through| to)?/g,
    '$1',
  ],
  'rub the k off knight = strike the k off knight': [
    /\b(?:scratch|rub|scribble|knock) (?=the \w off )/g,
    'strike ',
  ],
  'let wolf see mirror = show mirror to wolf': [
    /\blet (?!go\b|me\b|us\b)(.+?) (?:look (?:in|into|at)|see) (.+)$/g,
    'show $2 to $1',
  ],
  'give key a go = use key': [/\bgive (.+?) a (?:\w+ )?(?:blast|toot|try|go)\b.*/g, 'use $1'],
  'give box a kick = kick box': [
    /\bgive (.+?) an? (?:\w+ )?(blow|toot|push|pull|shake|kick|turn|try|hug|kiss|pat|rub|sniff|swing|look)$/g,
    '$2 $1',
  ],
  'pull spear off the wall = pull spear': [/ (?:off|from) (?:of )?the (?:wall|ceiling)$/g, ''],
  'dust the floor = dust': [/(?<=^(?:sweep|mop|dust)) the (?:floor|ground|room)$/g, ''],
  'lure gull off its nest with fish = lure gull with fish': [
    / (?:off|away from|out of) (?:its|his|her|their) \w+(?= with )/g,
    '',
  ],
  'get mirror down with ladder = use ladder': [
    /\b(?:get|take|fetch|bring) (?:the )?\w+ down (?:with|using)\b/g,
    'use',
  ],
  'push vines aside = push vines': [/ out of (?:the|my) way\b| aside\b(?<!toss aside)/g, ''],
  'pry box open = open box': [
    /\b(?:yank|pull|tug|wrench|push|kick|lever|prise|pry|swing|slide) (.+?) open\b/g,
    'open $1',
  ],
  'get box open = open box': [
    /\b(?:get|pop|crack) (?:open (.+)|((?:the |that )?\w+) open\b)/g,
    'open $1$2',
  ],
  'prop ladder up = use ladder': [
    /\b(?:prop|stand|set|put) (?:up (.+)|(.+?) up(?= and | then |$))(?<!\bstand up)/g,
    'use $1$2',
  ],
  'add b to front of oat = add b on oat': [
    /\b(?:in|on|onto|to|at) (?:the )?(?:front|top|start|beginning) of\b/g,
    'on',
  ],
  'hold key against box = use key on box': [
    /\bhold (?!of )(?:up )?(.+?) (?:up )?(?:to(?! (?:see|light|scare|show)\b)|against|on|towards?)\b/g,
    'use $1 on',
  ],
  'see if key fits box = use key on box': [
    /\b(?:see|check|test) (?:if|whether) (.+?) (?:fits|works|opens|unlocks|will (?:fit|work|open|unlock))(?: (?:in|on))?(?= |$)/g,
    'use $1 on',
  ],

  // Going.
  'go see whats in jungle = go to jungle': [
    /\bgo (?:and )?(?:see|check|find out) (?:whos|whats|who is|what is) .*?\b(?:in|at|inside|behind) /g,
    'go to ',
  ],
  'shin up = climb up': [/\b(?:scramble|clamber|shin) (?=up|down)/g, 'climb '],
  'pop back = go back': [/\b(?:pop|nip|duck|slip) (?=(?:in|into|over|back|out)\b)/g, 'go '],
  'press on = go forward': [
    /\b(?:go ahead|(?:go|press|push|move|walk|head) on(?:wards?)?)$/g,
    'go forward',
  ],
  'go the way i came = go back': [
    /\b(?:back )?(?:the (?:same )?way|(?:to |from )?where) (?:i|we|you) (?:came(?: from| in)?|was|were)(?: before)?\b/g,
    'back',
  ],
  'go to the last room = go back': [
    /\b(?:(?:back )?to )?the (?:previous|last) (?:room|place|area|spot|screen|location)\b/g,
    'back',
  ],
  'get me out = leave': [/\bget (?:me |us )?(?:out(?: of)?$|out of (?=th))/g, 'leave '],
  'see where path goes = follow path': [
    /\b(?:see|find out) where (.+?) (?:leads?|go|goes)$/g,
    'follow $1',
  ],
  'take me west = go west': [/\b(?:take|bring|send|move) me\b|\bmake me go\b/g, 'go'],
  'keep climbing = climb': [/\bkeep (?:on )?(?=follow|climb|row)/g, ''],
  'keep going = continue': [
    /\bkeep (?:on )?(?:go|going(?! to)|walk|head|move)\b|\bcarry on\b/g,
    'continue',
  ],
  'go 1 west = go west': [
    /\b(go|move|walk|step) (\d+|one|two|three|four|five) (?=north|east|south|west)/g,
    '$1 $2 steps ',
  ],

  // Looking. What leads up to a question goes first, so that the question opens the sentence.
  'i wonder whats in box = look in box': [
    /^.*\b(?:know|wonder|see|find out|learn|read|check|(?:tell|show|remind) me) (?=(?:what|whats|who) )/g,
    '',
  ],
  'tell me where to go = where to go': [/\b(?:show|tell) me (?=what|where)/g, ''],
  'whats the sign say = examine sign': [
    /^whats (?:the |that |this )?(.+?) (?:say|read|saying|reading|doing|holding|like)$/g,
    'examine $1',
  ],
  'whats she doing = examine her': [/^examine (?:she|he)$/g, 'examine her'],
  'what does it say on key = look in key': [
    /^what(?:s| is| does it say) (?:written |printed |said )?(?:on|in|inside) (?=\w)/g,
    'look in ',
  ],
  'anything in box = look in box': [
    /^(?:is )?(?:anything|something)(?: else| useful| interesting)? (?=(?:in|inside|on|under|behind) )/g,
    'look ',
  ],
  'what sign says = examine sign': [
    /^what (?!does|do |is |am |i |im |ive )(.+?) (?:says?|is|are|looks? like|holds|contains)$/g,
    'examine $1',
  ],
  'what does sign say = examine sign': [
    /^what (?:does|do) (.+) (?:look like|say)$|^(.+) info$/g,
    'examine $1$2',
  ],
  'look up at cliff = look at cliff': [/\blook (?:up|down|over|back) at\b/g, 'look at'],
  'look around me = look around': [/\baround me\b/g, 'around'],

  // Taking and dropping.
  'get whats inside = get all': [
    /\b(?:whatevers?|whats|what is|anything|everything) (?:is )?(?:inside|in it)\b(?<=(?:take|get|grab) .*)/g,
    'all',
  ],
  'drop what im holding = drop all': [
    /\b(?:what|whatever) (?:im|i am) (?:holding|carrying)(?<=^drop .*)/g,
    'all',
  ],
  'get all i see = get all': [
    /\b(all|everything) (?:thats|that is|in sight|in the room|(?:that )?(?:(?:im|i am) (?:carrying|holding)|i (?:have|got|own|see|can see|can)|ive got|you see))\b/g,
    '$1',
  ],
  'put key in pocket = take key': [
    /\b(?:put|add|stick) (.+?) (?:in|into|to) (?:my )?(?:pockets?|inventory)\b/g,
    'take $1',
  ],
  'i want the key = take the key': [
    /^(?:give me|i want|i need|id like|i would like) (?=the |that )|(?<=\b(?:to|ill) )have (?=the |that )/g,
    'take ',
  ],
  'may i have the key = take the key': [
    /^(?:can|could|may) i have (?=the |that |it$)/g,
    'can you take ',
  ],
  'fish key out of pool = take key out of pool': [/\bfish (?=.+ out\b)/g, 'take '],
  'get me key = get key': [/\b(get|grab|fetch|bring) (?:me|myself|us)\b/g, '$1'],
  'put key back down = drop key': [
    /\bput (\S+(?: \S+)?) back down(?= (?:and|then|,)|$)/g,
    'drop $1',
  ],
  'put key beside box = put key near box': [/\b(?:next to|beside)\b/g, 'near'],
  'get key along with shell = get key and shell': [/\balong with\b/g, 'and'],

  // Broad patterns, which would otherwise take words that the rows above look for.
  'read it to her = use it on her': [/\bread (.+?) to\b/g, 'use $1 on'],
  'east get key = east then get key': [
    /\b(north|east|south|west) (?=(?:go|take|pick|get|grab|open|use|drop|look)\b \w)/g,
    '$1 then ',
  ],
  'go get key = get key': [
    /\b(?:go|start|begin)(?: to)? (?=(?:get|grab|pick|take|fetch|look|open|go|walk|head|move|run)\b)/g,
    '',
  ],
  'have a sniff = sniff': [
    /\b(?:(?:have|take|go for) a|(?:have|take|get) an? (?:closer|close|good|better|quick|proper)) (?=rummage|peek|glance|sniff|listen|sip|drink|bite|taste|swim|rest|nap|chat|(?:look|walk|stroll|step|hike|wander)\b)/g,
    '',
  ],

  // Controls.
  'undo my move = undo': [
    /\b(?:oops )?(?:undo|rewind|reverse|revert)(?: (?:that|it|this|the|my|last|previous|one|move|turn|thing|action|step|command|what i did))+\b|\bgo back (?:a|one) (?:turn|move)\b/g,
    'undo',
  ],
  'what = help': [/^what$/g, 'help'],
};

/** A row of moves such as `w w n`. Two different letters are more likely a diagonal. */
const ROUTE =
  /^(?:([nesw]|north|east|south|west) \1|(?:\b(?:[nesw]|north|east|south|west)\b ?){3,})$/;

/** Forms in -ing that tell how things stand, and order nothing. */
const STATIVE = /^(?:carrying|holding) |^going to$/;

export function rewritten(words: Words, lexicon: Lexicon): Words {
  const plain = words
    .map((word, at) =>
      STATIVE.test(`${word} ${words[at + 1]}`) || /^(?:the|an?)$/.test(words[at - 1] ?? '')
        ? word
        : inPlainForm(word, lexicon),
    )
    // In `try opening it`, the second verb is the one that counts.
    .filter((word, at, all) => word !== 'try' || all[at + 1] === words[at + 1])
    .join(' ');
  const text = Object.values(REWRITES).reduce(
    (sofar, [pattern, replacement]) => tidied(sofar.replace(pattern, replacement)),
    tidied(plain),
  );
  return (ROUTE.test(text) ? text.replaceAll(' ', ' then ') : text).split(' ');
}

/** Closes the gaps that dropped words leave, since the patterns count on single spaces. */
function tidied(text: string): string {
  return text.replace(/^[ ,]+| +(?= |$)/g, '');
}

/** `opening` is `open`, and `gowest` is `go west`. */
function inPlainForm(word: string, lexicon: Lexicon): string {
  if (isKnown(word, lexicon)) return word;
  if (word.startsWith('go') && word.length > 5 && COMPASS.has(word.slice(2))) {
    return `go ${word.slice(2)}`;
  }
  const stem = word.slice(0, -3);
  const stems =
    word.endsWith('ing') && stem.length > 1 ? [stem, `${stem}e`, stem.slice(0, -1)] : [];
  return stems.find((verb) => verb.length > 1 && lexicon.verbs.has(verb)) ?? word;
}

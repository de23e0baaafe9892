// Turns of phrase that the grammar has no place for, rewritten into ones that it has.

import type { Lexicon } from './lexicon';
import { isKnown } from './typos';
import { COMPASS, type Words } from './words';

const IDIOMS: readonly (readonly [RegExp, string])[] = [
  // The player's own body, and someone else's hand, are no things of the story.
  [/\b(?:hold|put|press) (.+?) (?:up )?(?:to|against) my ears?\b/g, 'listen to $1'],
  [
    /\b(?:shake|take) (?:hands with (.+)|the (\w+)s hand\b|(?:his|her|their) hand\b)/g,
    'greet $1$2',
  ],
  [
    /\b(wave|wash|warm|clean|rest|dry|dip|stretch|clap) my (?:arms?|hands?|feet|legs|face|toes)\b/g,
    '$1',
  ],
  [/\b(?:for|to have|to take) an? (?:rest|break|breather|moment|minute|second|laugh)\b/g, ''],
  [/(?<=\w \w.*) so (?:that )?(?:the|it|he|she|they|someone|nobody)\b(?:(?! then ).)*/g, ''],
  [
    /\b(?:whatevers?|whats|what is|anything|everything) (?:is )?(?:inside|in there|in it)\b(?<=(?:take|get|grab) .*)/g,
    'all',
  ],
  [
    /^whats (?:the |that |this )?(.+?) (?:say|read|saying|reading|doing|holding|like)$/g,
    'examine $1',
  ],
  [/^examine (?:she|he)$/g, 'examine her'],
  [/\b(?:scramble|clamber|shin) (?=up|down)/g, 'climb '],
  [/^(?:is )?(?:any|some)(?:one|body)(?: home| around)?$/g, 'call'],
  [/\b(?:how )?are you(?: doing| alright| all right)?$/g, 'greet'],
  [
    /\bgo (?:and )?(?:see|check|find out) (?:whos|whats|who is|what is) .*?\b(?:in|at|inside|behind) /g,
    'go to ',
  ],
  [
    /(?<=\b(?:the|that) \w+) (?:that |which )?i (?:just )?(?:made|left|saw|dropped|noticed|see)\b/g,
    '',
  ],
  [/(?<=\b(?:and|with|on|to) (?:the )?\w+) to (?:make|form|create|build) an? \w+$/g, ''],
  [/\b(?:turn|change|transform) (.+?) (?:back )?into (?:an? )?\w+$/g, 'use $1'],
  [/\b(ask \w+(?: \w+)?) for\b/g, '$1 about'],
  [/\b(cut|hack|chop|slash|clear) (?:a|my) (?:way|path)(?: through| to)?/g, '$1'],
  [/\b(?:scratch|rub|scribble|knock) (?=the \w off )/g, 'strike '],
  [/\b(?:put|press) my ear (?:up )?(?:to|against)\b/g, 'listen to'],
  [/\blook (?:up|down|over|across|back) at\b/g, 'look at'],
  [/\b(?:flip|leaf|flick|thumb|sift|poke|skim) through\b/g, 'examine'],
  [/\blet (?!go\b|me\b|us\b)(.+?) (?:look (?:in|into|at)|see) (.+)$/g, 'show $2 to $1'],
  [/\bgive (.+?) a (?:\w+ )?(?:blast|toot|try|go)\b.*/g, 'use $1'],
  [/ (?:off|from) (?:of )?the (?:wall|ceiling)$/g, ''],
  [/(?<=^(?:sweep|mop|dust)) the (?:floor|ground|room)$/g, ''],
  [/\bwave (?:goodbye|hello|farewell)\b/g, 'wave'],
  [
    / , (?:i |we )?(?:might|may|could) (?:(?:need|want|use) (?:it|that|them)|come in (?:handy|useful)|be (?:handy|useful))(?: later)?/g,
    '',
  ],
  [/ (?:off|away from|out of) (?:its|his|her|their) \w+(?= with )/g, ''],
  [/\b(?:pop|nip|duck|slip) (?=(?:in|into|over|back|out)\b)/g, 'go '],
  [/^(?:excuse|pardon) me ,? ?/g, ''],
  [
    /\b(?:turn|change|transform) (.+?) (?:back )?into (?:an? )?\w+ (?:with|using) (.+)/g,
    'use $2 on $1',
  ],
  [/\b(?:get|take|fetch|bring) (?:the )?\w+ down (?:with|using)\b/g, 'use'],
  [/ out of (?:the|my) way\b| aside\b(?<!toss aside)/g, ''],
  [/\b(yank|pull|tug|wrench|push|kick|lever|prise|pry|swing|slide) (.+?) open\b/g, 'open $2'],
  [/\b(?:prop|stand|set|put) (?:up (.+)|(.+?) up(?= and | then |$))(?<!\bstand up)/g, 'use $1$2'],
  [/\b(?:scribble|rub|scratch|blot) out\b/g, 'cross out'],
  [/\b(?:go ahead|try) and\b/g, ''],
  [/\b(?:go ahead|(?:go|press|push|move|walk|head) on(?:wards?)?)$/g, 'go forward'],
  [
    /\b(?:back )?(?:the (?:same )?way|(?:to |from )?where) (?:i|we|you) (?:came(?: from| in)?|was|were)(?: before)?\b/g,
    'back',
  ],
  [/\bget (?:me |us )?(?:out(?: of)?$|out of (?=th))/g, 'leave '],
  [/\b(?:see|find out) where (.+?) (?:leads?|go|goes)$/g, 'follow $1'],
  [/\bkeep (?:on )?(?=follow|climb|row)/g, ''],
  [
    /^.*\b(?:know|wonder|see|find out|learn|read|check|(?:tell|show|remind) me) (?=(?:what|whats|who) )/g,
    '',
  ],
  [/^what(?:s| is| does it say) (?:written |printed |said )?(?:on|in|inside) (?=\w)/g, 'look in '],
  [
    /^(?:is )?(?:anything|something)(?: else| useful| interesting)? (?=(?:in|inside|on|under|behind) )/g,
    'look ',
  ],
  [
    /^what (?!does|do |is |am |i |im |ive )(.+?) (?:says?|is|are|looks? like|holds|contains)$/g,
    'examine $1',
  ],
  [
    /\b(?:have|take) a (?=rummage|peek|glance|sniff|listen|sip|drink|bite|taste|swim|rest|nap|chat)/g,
    '',
  ],
  [
    /\bgive (.+?) an? (?:\w+ )?(blow|toot|push|pull|shake|kick|turn|try|hug|kiss|pat|rub|sniff|swing|look)$/g,
    '$2 $1',
  ],
  [/\bhelp myself to\b|\bfish (?=.+ out\b)|(?<=\b(?:to|ill) )have (?=the |that )/g, 'take '],
  [/\b(?:in|on|onto|to|at) (?:the )?(?:front|top|start|beginning) of\b/g, 'on'],
  [/\b(all|everything) (?:thats|that is|in sight|in the room|there is)\b/g, '$1'],
  [/\b(?:show|tell) me (?=what|where)/g, ''],
  [
    /\b(all|everything) (?:that )?(?:(?:im|i am) (?:carrying|holding)|i have|ive got|i got|i own|i see|you see|i can(?: see)?)\b/g,
    '$1',
  ],
  [/\b(?:put|add|stick) (.+?) (?:in|into|to) (?:my )?(?:pockets?|inventory)\b/g, 'take $1'],
  [/\bput (\S+(?: \S+)?) back(?: down)?(?= (?:and|then|,)|$)/g, 'drop $1'],
  [/\b(?:grab|take|get) hold of\b/g, 'take'],
  [/\baround me\b/g, 'around'],
  [/^(?:give me|ill have|i want|i need|id like|i would like) (?=the |that )/g, 'take '],
  [/\b(?:next to|beside)\b/g, 'near'],
  [/(?<=\w \w+)(?<!\bthe) first(?= (?:and|then|,)|$)/g, ''],
  [/^what$/g, 'help'],
  [
    /\bhold (?:up )?(.+?) (?:up )?(?:to(?! (?:see|light|scare|show)\b)|against|on|toward|towards)\b/g,
    'use $1 on',
  ],
  [/\bread (.+?) to\b/g, 'use $1 on'],
  [/\b(?:promise|offer|agree) to (?=\w+ \w)(?!the\b)/g, ''],
  [/^(?:can|could|may) i have (?=the |that |it$)/g, 'can you take '],
  // A run-on: `go east pick up the key`.
  [/\b(north|east|south|west) (?=(?:go|take|pick|get|grab|open|use|drop|look)\b \w)/g, '$1 then '],
  [
    /\b(?:oops )?(?:undo|rewind|reverse|revert)(?: (?:that|it|this|the|my|last|previous|one|move|turn|thing|action|step|command|what i did))+\b|\bgo back (?:a|one) (?:turn|move)\b/g,
    'undo',
  ],
  [/\b(?:(?:back )?to )?the (?:previous|last) (?:room|place|area|spot|screen|location)\b/g, 'back'],
  [
    /\b(?:go|start|begin)(?: to)? (?=(?:get|grab|pick|take|fetch|look|open|go|walk|head|move|run)\b)/g,
    '',
  ],
  [
    /\b(?:take|go for) a (?:walk|stroll|step|hike|wander)\b|\b(?:take|bring|send|move) me\b|\bmake me go\b/g,
    'go',
  ],
  [/\b(get|grab|fetch|bring) (?:me|myself|us)\b/g, '$1'],
  [/\b(?:take|have|get) an? (?:closer|close|good|better|quick|proper) (?:look|peek)\b/g, 'look'],
  [/^what (?:does|do) (.+) (?:look like|say)$|^(.+) info$/g, 'examine $1$2'],
  [
    /\b(?:see|check|test) (?:if|whether) (.+?) (?:fits|works|opens|unlocks|will (?:fit|work|open|unlock))(?: (?:in|on))?(?= |$)/g,
    'use $1 on',
  ],
  [/\b(?:get|pop|crack) (?:open (.+)|((?:the |that )?\w+) open\b)/g, 'open $1$2'],
  [/\b(?:along with|together with|as well as)\b/g, 'and'],
  [/\b(?:what|whatever) (?:im|i am) (?:holding|carrying)(?<=^drop .*)/g, 'all'],
  [
    /\b(go|move|walk|step) (\d+|one|two|three|four|five) (?=north|east|south|west)/g,
    '$1 $2 steps ',
  ],
  [/\bkeep (?:on )?(?:go|walk|head|move)\b|\bcarry on\b/g, 'continue'],
];

/** A row of moves such as `w w n`. Two different letters are more likely a diagonal. */
const ROUTE =
  /^(?:([nesw]|north|east|south|west) \1|(?:\b(?:[nesw]|north|east|south|west)\b ?){3,})$/;

/** Forms in -ing that tell how things stand, and order nothing. */
const STATIVE = /^(?:carrying|holding) |^going to$/;

export function withoutIdioms(words: Words, lexicon: Lexicon): string {
  const plain = words
    .map((word, at) =>
      STATIVE.test(`${word} ${words[at + 1]}`) || /^(?:the|an?)$/.test(words[at - 1] ?? '')
        ? word
        : inPlainForm(word, lexicon),
    )
    // In `try opening it`, the second verb is the one that counts.
    .filter((word, at, all) => word !== 'try' || all[at + 1] === words[at + 1])
    .join(' ');
  const text = IDIOMS.reduce((sofar, [idiom, meaning]) => sofar.replace(idiom, meaning), plain);
  return ROUTE.test(text) ? text.replaceAll(' ', ' then ') : text;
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

// Cuts a line into clauses, and clears each of politeness and filler.

import { fail, ok, type Result } from '../../result';
import type { Story } from '../world/story';
import { withoutComments } from './comments';
import { withoutInformal } from './informal';
import { type Lexicon, lexiconOf } from './lexicon';
import { requestedCommand } from './requests';
import { rewritten } from './rewrites';
import { corrected } from './typos';
import { meaningOf, VERBS } from './verbs';
import {
  ARTICLES,
  ASKING_LEAVE,
  COMPASS,
  FILLERS,
  INSTRUMENTAL,
  lengthAt,
  NEGATIONS,
  NUMBERS,
  OPENERS,
  QUESTION_WORDS,
  REQUESTS,
  type Words,
  wordsOf,
} from './words';

export interface Clause {
  readonly words: Words;
  readonly times: number;
  /** Part of a question that is no polite request, so it may look but not act. */
  readonly isQuestion: boolean;
  /** It opens with `may i` or the like. */
  readonly asksLeave: boolean;
}

export const MAX_REPEATS = 20;
/** In `type x12`, the `x12` is a code. */
const REPEAT =
  /(?<!^(?:u|say|type|dial))(?:^| )(?:(twice|thrice|once)|(\w+) (?:times?|steps?|paces?|rooms?)|x ?(\d+))(?= |$)/;
const ASSENT =
  /^(?:say )?(?:yes|yeah|yep|ok|okay|sure|of course)(?:,? (?:please|i will|i would))?[.!]*$/i;
const COUNTED_MOVE = /(?<=\b(?:[nesw]|north|east|south|west)) (\d+)$/;
const COUNTED_WAIT = /(?<=^(?:wait|z|rest))(?: for)? (\w+)(?: turns?)?$/;

export function clausesOf(story: Story, line: string): Result<Clause[]> {
  const lexicon = lexiconOf(story);
  const typed = ASSENT.test(line)
    ? ['agree']
    : withoutInformal(withCompounds(wordsOf(line), lexicon), lexicon);
  const request = /^\/?\?+$/.test(line) ? 'help' : requestedCommand(typed, lexicon);
  const words = request ? [request] : typed;
  const negation = words.find((word) => NEGATIONS.has(word));
  if (negation) {
    const said = negation.replace(/nt$/, 'n’t');
    return fail(`You said “${said}”, so nothing was done. Say what to do, such as “look”.`);
  }
  const all = sentencesOf(withoutComments(words, lexicon)).flatMap((sentence) =>
    clausesIn(sentence, lexicon),
  );
  const clauses = all.flatMap((clause, at) =>
    at < all.length - 1 ? asLeadIn(clause, lexicon) : clause,
  );
  if (clauses.length === 0) return fail('Type what you would like to do, or “help”.');
  if (clauses.some(({ times }) => times < 1 || times > MAX_REPEATS)) {
    return fail(`A command can be repeated from 1 to ${MAX_REPEATS} times.`);
  }
  return ok(clauses);
}

/** Before another clause, `hi` is nothing, and `a key!` is a look at what `it` will mean. */
function asLeadIn(clause: Clause, lexicon: Lexicon): Clause[] {
  const [first = '', ...rest] = clause.words;
  const text = clause.words.join(' ');
  if (/^(?:hi|hello|oops)$/.test(text) || (text === 'wait' && !lexicon.canWait)) return [];
  const isRemark = ['a', 'an'].includes(first) && rest.length > 0 && isName(rest, lexicon);
  return [isRemark ? { ...clause, words: ['examine', ...rest] } : clause];
}

/** Makes one word of each name that holds grammar. */
function withCompounds(words: Words, { compounds }: Lexicon): Words {
  return grouped(words, compounds).map((group) => group.join('_'));
}

function withoutFillers(words: Words): Words {
  return grouped(words, FILLERS).flatMap((group) => (FILLERS.has(group.join(' ')) ? [] : group));
}

/** Each word by itself, but for those that make one of the phrases. */
function grouped(words: Words, phrases: ReadonlySet<string>): Words[] {
  if (words.length === 0) return [];
  const length = lengthAt('start', words, phrases) || 1;
  return [words.slice(0, length), ...grouped(words.slice(length), phrases)];
}

function sentencesOf(words: Words): Words[] {
  return (words.join(' ').match(/(?:[^.;!?]|(?<=_)[.;!?])+[.;!? ]*/g) ?? []).map((sentence) =>
    sentence.split(' ').filter((word) => /[^.;!]/.test(word)),
  );
}

function clausesIn(sentence: Words, lexicon: Lexicon): Clause[] {
  const words = withoutFillers(asAsking(sentence, lexicon).filter((word) => word !== '?'));
  const plain = rewritten(withoutTag(words), lexicon);
  // In `go west will you because it is late`, the tag comes last only once the reason has gone.
  const parts = partsOf(withoutTag(plain), lexicon);
  const isPolite =
    [words, plain].some((said) => lengthAt('end', said, REQUESTS) > 0) ||
    parts.some((part) => part.isRequest);
  const isQuestion =
    parts.some((part) => lengthAt('start', part.words, QUESTION_WORDS) > 0) ||
    (sentence.includes('?') &&
      !['ask', 'greet', 'call'].includes(parts.at(-1)?.words[0] ?? '') &&
      !isPolite &&
      !sentence.includes('please'));
  const asksLeave = words.some((_, at) => lengthAt('start', words.slice(at), ASKING_LEAVE) > 0);
  return parts.map((part) => ({ ...withTimes(part.words), isQuestion, asksLeave }));
}

/** Drops the `will you` of `go west, will you`. */
function withoutTag(words: Words): Words {
  return words.slice(0, words.length - lengthAt('end', words, REQUESTS));
}

/** `marta, where is the keeper?` is `ask marta about where is the keeper`. */
function asAsking(sentence: Words, { speakers }: Lexicon): Words {
  const comma = sentence.indexOf(',');
  const name = sentence.slice(0, Math.max(0, comma));
  const isAddressed = name.length > 0 && name.every((word) => speakers.has(word));
  return isAddressed ? ['ask', ...name, 'about', ...sentence.slice(comma + 1)] : sentence;
}

interface Part {
  readonly words: Words;
  readonly isRequest: boolean;
}

/** After `and` or a comma, a noun carries on a list. After `then`, only one of things to handle. */
function partsOf(words: Words, lexicon: Lexicon): Part[] {
  const parts: Part[] = [];
  for (const run of words.join(' ').split(/\bthen\b/)) {
    const first = parts.length;
    let isRequest = false;
    for (const piece of run.split(/\band\b|(?<!_),/)) {
      const part = withoutOpeners(piece.split(' ').filter(Boolean));
      isRequest ||= part.isRequest;
      if (part.words.length === 0) continue;
      const last = parts.at(-1);
      const previous =
        parts.length > first || (last && isHandling(last.words) && isName(part.words, lexicon))
          ? last
          : undefined;
      const isLeadIn = INSTRUMENTAL.has(previous?.words[0] ?? '');
      if (previous && (isLeadIn || !startsClause(part.words, lexicon))) {
        const joined = [...previous.words, ...(isLeadIn ? [] : ['and']), ...part.words];
        parts.splice(-1, 1, { words: joined, isRequest });
      } else parts.push({ words: part.words, isRequest });
    }
  }
  return parts;
}

function isHandling(words: Words): boolean {
  const verb = words.slice(0, lengthAt('start', words, VERBS)).join(' ');
  return ['take', 'drop'].includes(meaningOf(verb));
}

function isName(words: Words, { nouns }: Lexicon): boolean {
  return words.every((word) => nouns.has(word) || ARTICLES.has(word));
}

function startsClause(words: Words, lexicon: Lexicon): boolean {
  const [first = ''] = words;
  if (COMPASS.has(first) || lengthAt('start', words, QUESTION_WORDS) > 0) return true;
  if (words.every((word) => lexicon.nouns.has(word))) {
    return words.length > 1 && lexicon.verbs.has(first);
  }
  if (lengthAt('start', words, lexicon.verbs) > 0) return true;
  if (corrected(first, lexicon.nouns, lexicon)) return false;
  return corrected(first, [...lexicon.verbs, ...COMPASS.keys()], lexicon) !== undefined;
}

function withoutOpeners(words: Words, isRequest = false): Part {
  // `i` and `first` open a clause only if something follows.
  if (VERBS.has(words.join(' ')) || /^first( one)?$/.test(words.join(' ')))
    return { words, isRequest };
  const request = lengthAt('start', words, REQUESTS);
  const length = request || lengthAt('start', words, OPENERS);
  if (length === 0) return { words, isRequest };
  return withoutOpeners(words.slice(length), isRequest || request > 0);
}

/** Reads `3 times`, `twice`, `two steps`, `x3`, `west 3` and `wait 3 turns`. */
function withTimes(words: Words): Pick<Clause, 'words' | 'times'> {
  const text = words.join(' ');
  const match = REPEAT.exec(text) ?? COUNTED_MOVE.exec(text) ?? COUNTED_WAIT.exec(text);
  const count = match?.slice(1).find(Boolean) ?? '';
  const times = /^\d+$/.test(count)
    ? Number(count)
    : Math.max(NUMBERS.indexOf(count), ['zero', 'once', 'twice', 'thrice'].indexOf(count));
  if (!match || times < 0) return { words, times: 1 };
  const rest = text.replace(match[0], '').split(' ').filter(Boolean);
  return { words: rest.length > 0 ? rest : ['again'], times };
}

import { bankOf } from '../words/bank';
import { isSameFilter, type WordFilter } from '../words/filter';
import { abandon, type Game, type Hint, isUnderWay, newGame, type Rules } from './game';

/** Each kind is counted apart. `archive` is a daily that was begun after its day. */
export const ROUND_KINDS = ['free', 'daily', 'archive', 'evil', 'challenge'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

/** A player's own note on a letter. */
export type Mark = 'present' | 'absent';

export interface Target {
  readonly word: string;
  /** With its list's capitals, where that differs. */
  readonly written?: string | undefined;
  readonly definition: string | null;
}

/** A word, with what a round needs to know of the list that it came from. */
export interface Drawn extends Target {
  /** Null for a friend's word that is in no list. */
  readonly list: string | null;
  /** A BCP 47 tag, where the list has one. */
  readonly language: string | null;
  /** The keyboard's letters, where they are not a–z. */
  readonly alphabet?: readonly string[] | undefined;
  /** How far through a user's list this word is. */
  readonly progress?: { readonly dealt: number; readonly total: number } | undefined;
}

export interface RoundSetup extends Drawn {
  /** The same for the same daily or challenge, so that neither is counted twice. */
  readonly id: string;
  readonly kind: RoundKind;
  /** What the word was drawn by, which the player knows. */
  readonly filter: WordFilter;
  /** What the player asked for, if that left too few words and `filter` is wider. */
  readonly asked?: WordFilter | undefined;
  /** A daily's date. */
  readonly date?: string | undefined;
}

/** A game as the page keeps it. It holds its own word, so it outlives any change to a list. */
export interface Round extends Game, RoundSetup {
  readonly language: string | null;
  readonly hints: readonly Hint[];
  readonly marks: Readonly<Record<string, Mark>>;
  /** The word that the player didn't find in the round before. */
  readonly previous: Target | null;
}

export function startRound(rules: Rules, setup: RoundSetup, before: Round | undefined): Round {
  // A short list can deal the same word again.
  const previous = before && before.word !== setup.word ? wordToShow(rules, before) : null;
  return { ...newGame(setup.word), ...setup, hints: [], marks: {}, previous };
}

/** A daily that was left with no guess is no loss, and can still be played from the archive. */
function wordToShow(rules: Rules, left: Round): Target | null {
  const { word, written, definition, date } = left;
  const status = rules.status(abandon(rules, left));
  const isShown = date ? status === 'lost' : status !== 'won';
  return isShown ? { word, written, definition } : null;
}

function isFreePlay({ kind }: Round): boolean {
  return kind === 'free' || kind === 'evil';
}

/** Whether another word can follow this round's. */
export function hasNext(round: Round, today: string): boolean {
  return round.kind === 'daily' ? (round.date ?? today) < today : isFreePlay(round);
}

/** Another list has been chosen since the round began. */
export function isFromOtherList(round: Round, chosenList: string): boolean {
  return isFreePlay(round) && round.list !== chosenList;
}

/** With no guess made, nothing is lost by replacing it. */
export function isUntouched({ guesses, gaveUp }: Round): boolean {
  return guesses.length === 0 && !gaveUp;
}

/**
 * When a game is opened, a round of an earlier day or list is replaced, unless that is a loss. So
 * is an untouched one that was drawn under other settings.
 */
export function isReplacedOnOpening(
  rules: Rules,
  round: Round,
  { today, list, filter }: { today: string; list: string; filter: WordFilter },
): boolean {
  if (isUnderWay(rules, round)) return false;
  if (!isFreePlay(round)) return hasNext(round, today);
  if (round.list !== list) return true;
  // A save may be from when the easy level asked for less. The player's choice is still the same.
  const asked = withEasyWords(rules, list, round.asked ?? round.filter);
  return isUntouched(round) && !isSameFilter(asked, filter);
}

/** Adds whatever else the game's easy level asks of this list. */
export function withEasyWords(rules: Rules, list: string, filter: WordFilter): WordFilter {
  return filter.difficulty === 'easy' && bankOf(list) ? { ...filter, ...rules.easyWords } : filter;
}

/** An untouched round goes by itself, at midnight or when its word leaves its list. A result stays. */
export function isReplacedAtOnce(round: Round, today: string): boolean {
  return isUntouched(round) && (isFreePlay(round) ? round.list === null : hasNext(round, today));
}

/** Another tab may have played on, or started this very daily, while the word was on its way. */
export function mayReplace(
  whenAsked: Round | undefined,
  now: Round | undefined,
  setup: RoundSetup,
): boolean {
  const isUnmoved = now?.id === whenAsked?.id && now?.guesses.length === whenAsked?.guesses.length;
  return isUnmoved && now?.id !== setup.id;
}

/**
 * Brings a round up to date with its list, which may have been edited. A word that has left the
 * list can be played to its end, as a word of no list.
 */
export function followList(round: Round, list: string, words: readonly Target[]): Round {
  const listed = words.find(({ word }) => word === round.word);
  if (!listed) return round.list === null ? round : { ...round, list: null };
  const definition = listed.definition ?? round.definition;
  // A friend's capitals are theirs to choose.
  const { written } = round.kind === 'challenge' ? round : listed;
  return round.list === list && round.definition === definition && round.written === written
    ? round
    : { ...round, list, definition, written };
}

/** An evil round has no word to define until it is over. */
export function lacksDefinition(rules: Rules, round: Round): boolean {
  return round.definition === null && (round.kind !== 'evil' || rules.status(round) !== 'playing');
}

/** Unmarked, in, out, and round again. */
export function cycleMark(round: Round, letter: string): Round {
  const { [letter]: mark, ...others } = round.marks;
  if (mark === 'absent') return { ...round, marks: others };
  return { ...round, marks: { ...others, [letter]: mark ? 'absent' : 'present' } };
}

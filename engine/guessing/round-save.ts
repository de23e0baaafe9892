import * as z from 'zod/mini';
import type { Format } from '../formats/format';
import { bankOf } from '../words/bank';
import { capitalOf, foldLetter, type Language, lettersOf } from '../words/letters';
import { DIFFICULTIES, FAMILIARITIES } from '../words/word';
import type { Hint } from './game';
import { type Round, ROUND_KINDS } from './round';
import type { Reason } from './solver';

export const targetFields = {
  word: z.string().check(z.minLength(1)),
  written: z.optional(z.string()),
  definition: z.nullable(z.string()),
};

const reason = z.union([
  z.object({ code: z.literal('only-word') }),
  z.object({ code: z.literal('likely-letter'), words: z.number(), hits: z.number() }),
  z.object({
    code: z.literal('narrows'),
    words: z.number(),
    most: z.number(),
    mayWin: z.boolean(),
  }),
]);

const turn = z.number();
const hint = z.union([
  z.object({ kind: z.literal('definition'), turn, masked: z.string() }),
  z.object({ kind: z.literal('letter'), turn, letter: z.string(), place: z.optional(z.number()) }),
  z.object({
    kind: z.literal('solver'),
    turn,
    extrasKnown: z.optional(z.number()),
    guess: z.string(),
    reason,
  }),
]);

/** Reading a save drops any filter that is not named here. */
const filter = z.object({
  difficulty: z.optional(z.enum(DIFFICULTIES)),
  familiarity: z.optional(z.array(z.enum(FAMILIARITIES))),
  topic: z.optional(z.string()),
  minLength: z.optional(z.number()),
  maxLength: z.optional(z.number()),
});
export type SavedFilter = z.infer<typeof filter>;

/** The names of a game's saved rounds. `game` may be a pattern. */
export function roundNames(game: string): RegExp {
  return new RegExp(`^(?:${game})\\.(?:free$|daily(?:$|\\.)|archive\\.|challenge\\.)`);
}

export const ROUND_SAVE: Format<Round> = {
  version: 2,
  schema: z.object({
    ...targetFields,
    id: z.string(),
    kind: z.enum(ROUND_KINDS),
    date: z.optional(z.string()),
    list: z.nullable(z.string()),
    language: z.nullable(z.string()),
    filter,
    asked: z.optional(filter),
    alphabet: z.optional(z.array(z.string())),
    progress: z.optional(z.object({ dealt: z.number(), total: z.number() })),
    guesses: z.array(z.string()),
    gaveUp: z.boolean(),
    hints: z.array(hint),
    colouredTurns: z.optional(z.array(turn)),
    marks: z.record(z.string(), z.enum(['present', 'absent'])),
    previous: z.nullable(z.object(targetFields)),
  }),
  migrations: { 1: fromVersion1 },
};

// Version 1 had no language, and held each hint as its English sentence.

const hintV1 = z.object({ kind: z.string(), text: z.string(), turn });
const roundV1 = z.looseObject({
  word: z.string(),
  list: z.nullable(z.string()),
  guesses: z.array(z.string()),
  hints: z.array(hintV1),
});

function fromVersion1(data: unknown): unknown {
  const round = roundV1.safeParse(data).data;
  if (!round) return undefined;
  // Version 1 ignored every mark. engine/saves/migrate.ts brings a round so tagged to today's letters.
  const isAscii = !/[^ -~]/.test(round.word + round.guesses.join(''));
  const language = isAscii ? (bankOf(round.list ?? '')?.language ?? null) : 'und-x-unmarked';
  const hints = round.hints.map((old) => hintFromSentence(old, round.word, language));
  // A solver's move that was on the screen stays there, until the player learns more.
  const extrasKnown = hints.filter(({ kind }) => kind === 'letter').length;
  const keepShown = (hint: Hint): Hint =>
    hint.kind === 'solver' && extrasKnown > 0 ? { ...hint, extrasKnown } : hint;
  return { ...round, language, hints: hints.map(keepShown) };
}

function hintFromSentence(
  { kind, text, turn }: z.infer<typeof hintV1>,
  word: string,
  language: Language,
): Hint {
  const [, guess, why] = /^Try “(.+?)”\. (.*)$/.exec(text) ?? [];
  if (kind === 'solver' && guess && why) return { kind, turn, guess, reason: reasonFrom(why) };
  const [, number, capital] =
    /^(?:Letter (\d+) is|The word has the letter) (.+)\.$/.exec(text) ?? [];
  if (kind !== 'letter' || !capital) return { kind: 'definition', turn, masked: text };
  // `I` is the capital of both `i` and `ı`.
  const letter =
    lettersOf(word, language).find((own) => capitalOf(own) === capital) ??
    foldLetter(capital, language);
  return number ? { kind, turn, letter, place: Number(number) - 1 } : { kind, turn, letter };
}

function reasonFrom(sentence: string): Reason {
  const numbers = sentence.replaceAll(',', '').match(/\d+/g)?.map(Number) ?? [];
  const words = numbers.at(-1) ?? 1;
  const share = numbers.length > 1 ? numbers[0] : undefined;
  if (sentence.startsWith('It is in '))
    return { code: 'likely-letter', words, hits: share ?? words };
  if (numbers.length === 0) return { code: 'only-word' };
  return { code: 'narrows', words, most: share ?? 1, mayWin: !sentence.startsWith('Its clue') };
}

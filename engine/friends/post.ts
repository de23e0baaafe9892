// What one friend sends another, by link or through a group. It is deflated JSON with no field
// names, which keeps the link short and its guesses unreadable at a glance.

import * as z from 'zod/mini';
import { DAILY_GAMES, languageOf } from '../dailies/games';
import { parseJson } from '../formats/format';
import { type PackedFault, packText, unpackText } from '../formats/packed-link';
import { parseChallenge } from '../guessing/challenge';
import { oneLine, tidyName } from '../lists/names';
import { type Identity, idSchema } from '../players/folders';
import { fail, ok, type Result } from '../result';
import { BANKS } from '../words/bank';
import { FIRST_DAY } from '../words/daily';
import { challengeSchema, type Duel, type Play, type Score, scoreSchema } from './book';

export const MAX_NICKNAME_LENGTH = 20;
export const MAX_LINE_LENGTH = 100;
export const MAX_GUESSES_SENT = 40;
const VERSION = 1;
const MAX_BYTES = 10_000;

export interface Post {
  /** The sender, and in a reply the challenger too. */
  readonly people: readonly [Identity, ...Identity[]];
  /** The sender's. */
  readonly scores: readonly Score[];
  readonly duel?: Duel | undefined;
}

export function tidyNickname(typed: string): string {
  return tidyName(oneLine(typed), MAX_NICKNAME_LENGTH);
}

export function tidyLine(typed: string): string {
  return tidyName(oneLine(typed), MAX_LINE_LENGTH);
}

const [text, number] = [z.string(), z.number()];
const person = z.tuple([idSchema, text]);
/** Its player's place among the people, won, the score, the hints, coloured, and the guesses. */
const play = z.tuple([number, number, number, number, number, text]);
/** Its game, language, date and play, and then an adventure's undos and par. */
const score = z.tuple([text, text, text, play], number);
/** Its game, word, challenger's place, line and plays. */
const duel = z.tuple([text, text, number, text, z.array(play)]);
const packed = z.tuple([z.tuple([person], person), z.array(score), z.nullable(duel)]);

export function toPostCode({ people, scores, duel: sent }: Post): string {
  const placeOf = (who: string | undefined): number => people.findIndex(({ id }) => id === who);
  const pack = (one: Play): z.infer<typeof play> => [
    placeOf(one.who),
    Number(one.won),
    one.score,
    one.hints,
    Number(one.isColoured),
    one.guesses.join(' '),
  ];
  const content = [
    people.map(({ id, name }) => [id, name]),
    scores.map((one) => [
      one.game,
      one.language,
      one.date,
      pack(one),
      ...(one.par === undefined ? [] : [one.undos ?? 0, one.par]),
    ]),
    sent ? [sent.game, sent.code, placeOf(sent.from), sent.line, sent.plays.map(pack)] : null,
  ];
  return packText(JSON.stringify(content), VERSION);
}

/** Anyone can make a link, so all that it holds is checked and tidied. */
export function parsePostCode(code: string): Result<Post, PackedFault> {
  const unpacked = unpackText(code, MAX_BYTES, VERSION);
  if (!unpacked.ok) return unpacked;
  const { data } = packed.safeParse(parseJson(unpacked.value.text));
  if (!data) return fail('broken');
  const [[sender, ...others], sentScores, sentDuel] = data;
  const games = [...sentScores, ...(sentDuel ? [sentDuel] : [])].map(([game]) => game);
  const isKnown =
    games.every((game) => DAILY_GAMES.some((id) => id === game)) &&
    sentScores.every(([, tag]) => BANKS.some(({ language }) => language === tag));
  if (!isKnown) return fail('newer');

  const identify = ([id, name]: z.infer<typeof person>): Identity => ({
    id,
    name: tidyNickname(name),
  });
  const people = [identify(sender), ...others.map(identify)] as const;
  const unpack = ([place, won, score, hints, coloured, guesses]: z.infer<typeof play>): object => ({
    who: people[place]?.id,
    won: won === 1,
    score,
    hints,
    isColoured: coloured === 1,
    guesses: oneLine(guesses).split(' ').filter(Boolean).slice(-MAX_GUESSES_SENT),
  });
  const read = z
    .object({ scores: z.array(scoreSchema), duel: z.optional(challengeSchema) })
    .safeParse({
      scores: sentScores.map(([game, language, date, one, undos, par]) => ({
        ...unpack(one),
        ...(par !== undefined && { undos, par }),
        game,
        language,
        date,
      })),
      ...(sentDuel && {
        duel: {
          game: sentDuel[0],
          code: sentDuel[1],
          from: people[sentDuel[2]]?.id,
          line: tidyLine(sentDuel[3]),
          plays: sentDuel[4].map(unpack),
        },
      }),
    }).data;
  return read && isSound({ people, ...read }) ? ok({ people, ...read }) : fail('broken');
}

function isSound({ people: [sender], scores, duel: sent }: Post): boolean {
  return (
    (sent ? parseChallenge(sent.code).ok : scores.length > 0) &&
    scores.every(({ who, date }) => who === sender.id && sender.name !== '' && date >= FIRST_DAY) &&
    scores.every(fitsItsGame)
  );
}

function fitsItsGame({ game, language, par }: Score): boolean {
  return language === languageOf(game, language) && (game === 'adventure') === (par !== undefined);
}

// The small words of the grammar. Verbs are in verbs.ts.

import type { Direction } from '../world/story';

export type Words = readonly string[];

/** Tables are written as text, with `_` joining the words of a phrase. */
export function table(text: string): string[] {
  return text
    .trim()
    .split(/\s+/)
    .map((phrase) => phrase.replaceAll('_', ' '));
}

const set = (text: string): ReadonlySet<string> => new Set(table(text));

/** Lower case, with no accents or apostrophes. Marks that end a clause count as words. */
export function wordsOf(text: string): string[] {
  // Nearly every name and line is plain, and Unicode's tables are slow to load on a cheap phone.
  if (/^[a-z ]*$/i.test(text)) return text.toLowerCase().match(/[a-z]+/g) ?? [];
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’‘`´]/gu, '')
    .replace(/[&+]/g, ' and ')
    .replace(/(?<=\w )w\/(?!o\b)/g, 'with ')
    .replace(/ -(?=\d)/g, ' minus ');
  return plain.match(/[\p{L}\p{N}]+|[.,;!?]/gu) ?? [];
}

/** How many words the longest of these phrases covers, at the start or the end of the words. */
export function lengthAt(
  edge: 'start' | 'end',
  words: Words,
  phrases: { has(phrase: string): boolean },
): number {
  for (let length = Math.min(words.length, 6); length > 0; length--) {
    const part = edge === 'start' ? words.slice(0, length) : words.slice(-length);
    if (phrases.has(part.join(' '))) return length;
  }
  return 0;
}

/** The runs of words between those that separate them. A run may be empty. */
export function splitAt(words: Words, isSeparator: (word: string) => boolean): Words[] {
  const at = words.findIndex(isSeparator);
  return at < 0 ? [words] : [words.slice(0, at), ...splitAt(words.slice(at + 1), isSeparator)];
}

export const COMPASS: ReadonlyMap<string, Direction> = new Map(
  table('north east south west').flatMap((name) => {
    const direction = name.charAt(0) as Direction;
    const forms = [direction, name, `${name}ward`, `${name}wards`, `${name}ern`, `${name}erly`];
    return forms.map((form) => [form, direction] as const);
  }),
);

export const OFF_COMPASS = set(`up down upstairs downstairs upward upwards downward downwards left
  uphill downhill outside indoors outdoors onward onwards deeper right forward forwards ahead straight ne nw se sw northeast northwest southeast southwest`);

export const ARTICLES = set('the a an my your our his its that this those these some of');
export const PRONOUNS = set('it them him her that this those these one');
export const EVERYTHING = set('all everything both things items stuff objects');
export const EXCEPT = set('but except excluding besides apart_from other_than except_for');
export const SELF = set('me myself self yourself');
export const SURROUNDINGS = set(
  'room area place surroundings location scene building scenery view',
);

/** What any room is made of, whether or not its story says so. */
export const FABRIC = set('ground floor wall walls ceiling sky air');

export const PASSAGES = set(`path trail track road lane street alley route way exit stairs staircase
  stairway steps door doorway gate gateway arch archway entrance opening bridge passage passageway
  corridor tunnel`);

/** Players decorate names. These are passed over, unless the story uses one to tell things apart. */
export const ADJECTIVES = set(`little small tiny big large huge old shiny rusty pretty strange
  odd mysterious nice heavy locked closed scary ugly stupid damn nearby weird treasure wooden
  metal sandy buried lovely sparkly interesting broken dusty dirty muddy inky wet dry hot cold
  sharp blunt tall short long thick thin dark bright ancient new fresh rotten cracked tangled
  giant great fat angry hungry sad poor friendly grumpy silly funny nasty creepy beautiful golden
  smelly slimy empty loose last remaining other mean evil enormous massive good cute weathered
  glowing glinting glittering shining horrible dangerous fierce handy useful trusty whole entire
  single spare piece pieces bit bits pile bunch handful few couple any another contents lying`);

export const INSTRUMENTAL = set('with using');
export const INSIDE = set('in into inside within');
export const PREPOSITIONS =
  set(`via beneath below above beyond among between with using on onto in into inside at to toward towards from off out
  against through under underneath behind for over across along past upon near about by within`);

export const NEGATIONS = set(`not no never dont doesnt didnt wont wouldnt cant cannot couldnt
  shouldnt mustnt isnt nor neither nothing none without avoid refuse nope`);

export const QUESTION_WORDS = set(`what whats where wheres why how who whos which when should shall
  is are am was does did do_i do_you do_we can could would will may might must maybe perhaps`);

/** Requests that could also be read as asking whether a thing is wise. */
export const ASKING_LEAVE = set(
  'may_i may_we can_i could_i might_i is_it_possible_to would_it_be_possible_to',
);

export const REQUESTS: ReadonlySet<string> = new Set([
  ...ASKING_LEAVE,
  ...table(`can_you could_you would_you will_you can_u could_u would_you_mind do_you_mind can_we
    could_we shall_we how_about what_about would_you_be_so_kind_as_to do_you_think_you_could`),
]);

export const OPENERS = set(`i we you id ill im well lets let_us let_me want_to wanna like_to
  would_like_to would_like_you_to like_you_to want_you_to need want
  wish_to need_to have_to going_to gonna i_will i_shall we_will i_am try_to attempt_to
  go_ahead time_to decide_to i_think i_guess ok okay alright all_right so yes
  yeah hey hmm um oh first next finally after_that afterwards i_should we_should you_should i_must we_must you_must
  we_could we_can you_can i_might_as_well might_as_well may_as_well ought_to better had_better love_to
  would_love_to feel_like its_time_to it_is_time_to plan_to intend_to choose_to prefer_to got_to ive_got_to
  about_to we_are were youll proceed_to help_me help_me_to see_if_i_can see_if_you_can see_if_we_can
  make_sure_to be_sure_to remember_to right_then fine good`);

export const FILLERS = set(`please pls plz kindly now just quickly slowly carefully quietly gently
  closely loudly hard really also too here there further farther some_more even_more more thanks thank_you for_me a_bit
  a_little right_now as_well very only due instead together somehow over_there over_here straight_away
  right_away at_once for_now for_a_bit excuse_me pardon_me try_and go_ahead_and with_care with_caution
  with_great_care with_great_caution with_all_my_might with_all_my_strength`);

export const NUMBERS = table('zero one two three four five six seven eight nine ten');
export const ORDINALS = table('first second third fourth fifth');

export const GRAMMAR_WORDS: ReadonlySet<string> = new Set([
  ...[ARTICLES, PRONOUNS, EVERYTHING, EXCEPT, SELF, PREPOSITIONS, NEGATIONS, FILLERS].flatMap(
    (words) => [...words],
  ),
  ...table('and then or if again back times'),
]);

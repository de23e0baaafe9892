// Verbs that are no command, but that players try. A story can make one spell a use, or give it a
// reply. Otherwise it gets the answer here, so that it is never mistaken for a typo.

import { table } from './words';

interface Deed {
  readonly meaning: string;
  readonly phrases: readonly string[];
  /** The answer when no thing is named. Without one, the parser asks for a thing. */
  readonly alone?: string;
}

function deed(spellings: string, alone?: string): Deed {
  const phrases = table(spellings);
  return { meaning: phrases[0] ?? '', phrases, alone };
}

export const DEEDS: readonly Deed[] = [
  deed('open unlock open_up unlatch'),
  deed('close shut lock'),
  deed('attack fight hit kill punch kick strike stab slay beat bash whack defeat battle'),
  deed('break smash crack force pry prise destroy break_open force_open pry_open smash_open'),
  deed('cut chop slash hack slice cut_down chop_down'),
  deed('light burn ignite kindle set_fire set_alight light_up set_light'),
  deed('push press shove'),
  deed('pull tug drag yank'),
  deed('turn twist rotate spin turn_on switch_on'),
  deed('throw toss hurl fling chuck'),
  deed('give offer hand feed show sell trade bribe'),
  deed('eat taste bite lick chew swallow'),
  deed('drink sip'),
  deed('touch feel rub pat pet stroke poke tap knock shake'),
  deed('wear put_on'),
  deed('fill pour empty'),
  deed('tie attach fasten'),
  deed('make build craft fix repair mend'),
  deed('blow play sound toot'),
  deed('scare frighten startle scare_off scare_away distract'),
  deed('kiss hug'),
  deed('climb scale ascend descend climb_up climb_down', 'You find nothing worth climbing.'),
  deed('talk speak ask tell say greet hello hi chat', 'Nobody answers.'),
  deed('shout yell scream call cry sing whistle call_for_help shout_for_help', 'Nobody answers.'),
  deed('listen hear', 'You hear nothing new.'),
  deed('smell sniff', 'You smell nothing new.'),
  deed('wait z rest sleep nap sit stay relax sit_down lie_down', 'Time passes only when you act.'),
  deed('swim dive wade paddle bathe', 'This is no place for a swim.'),
  deed('dig dig_up', 'Digging would get you nowhere.'),
  deed('wave signal', 'Nobody waves back.'),
  deed('jump leap hop dance stand stand_up get_up wake_up', 'You feel a little livelier.'),
  deed('agree accept', 'Nobody is waiting for an answer.'),
  deed('hide duck', 'You find nowhere to hide.'),
  deed('think pray', 'Nothing comes to you. It may help to examine things.'),
  deed('save load restore', 'There is no command for that, but “undo” takes back any move.'),
];

import { table } from './words';

/**
 * Verbs that are no command, but that players try. A story can make one spell a use, or give it a
 * reply. Otherwise it gets the answer here, so that it is never mistaken for a typo.
 */
interface OtherVerb {
  readonly meaning: string;
  readonly phrases: readonly string[];
  /** The answer when no thing is named. Without one, the parser asks for a thing. */
  readonly alone?: string;
}

function verb(spellings: string, alone?: string): OtherVerb {
  const phrases = table(spellings);
  return { meaning: phrases[0] ?? '', phrases, alone };
}

export const OTHER_VERBS: readonly OtherVerb[] = [
  verb('open unlock open_up unlatch'),
  verb('close shut lock'),
  verb('attack fight hit kill punch kick strike stab slay beat bash whack defeat battle'),
  verb('break smash crack force pry prise destroy break_open force_open pry_open smash_open'),
  verb('cut chop slash hack slice cut_down chop_down'),
  verb('light burn ignite kindle set_fire set_alight light_up set_light'),
  verb('push press shove'),
  verb('pull untangle untie loosen haul heave wrench tug drag yank'),
  verb('turn twist rotate spin turn_on switch_on'),
  verb('throw lob toss hurl fling chuck'),
  verb('give offer hand feed show sell trade bribe'),
  verb('eat nibble munch devour taste bite lick chew swallow'),
  verb('drink gulp swig sip'),
  verb('touch scratch feel prod tickle nudge rub pat pet stroke poke tap knock shake'),
  verb('wear don put_on try_on'),
  verb('fill pour empty'),
  verb('tie attach fasten'),
  verb('make assemble construct build craft fix repair mend'),
  verb('blow play sound toot'),
  verb(
    'scare frighten startle scare_off scare_away distract shoo chase chase_away drive_off threaten taunt lure',
  ),
  verb('kiss cuddle embrace hug'),
  verb(
    'climb scramble clamber shin scale ascend descend climb_up climb_down',
    'You find nothing worth climbing.',
  ),
  verb('talk speak ask tell say greet hello hi chat question', 'Nobody answers.'),
  verb('teach'),
  verb('comfort console calm soothe cheer_up reassure encourage'),
  verb('warm dry stretch clap laugh smile sigh yawn', 'You feel a little better for it.'),
  verb('thank apologise apologize', 'Good manners are never wasted.'),
  verb('ride mount', 'You have only your own two feet.'),
  verb('clean wash wipe polish scrub rinse dust', 'You are clean enough for an adventure.'),
  verb('wake awaken rouse'),
  verb('buy purchase'),
  verb('count'),
  verb('write draw scribble'),
  verb('erase cross_out rub_out scribble_out scratch_out blot_out'),
  verb(
    'shout holler hum yell scream call cry sing whistle call_for_help shout_for_help',
    'Nobody answers.',
  ),
  verb(
    'listen hear put_my_ear put_my_ear_up press_my_ear press_my_ear_up',
    'You hear nothing new.',
  ),
  verb('smell sniff', 'You smell nothing new.'),
  verb('wait z rest sleep nap sit stay relax sit_down lie_down', 'Time passes only when you act.'),
  verb('swim dive wade paddle bathe', 'This is no place for a swim.'),
  verb('dig bury dig_up', 'Digging would get you nowhere.'),
  verb('wave signal wave_goodbye wave_hello wave_farewell', 'Nobody waves back.'),
  verb('jump vault leap hop dance stand stand_up get_up wake_up', 'You feel a little livelier.'),
  verb('agree accept', 'Nobody is waiting for an answer.'),
  verb('hide crouch duck', 'You find nowhere to hide.'),
  verb('think pray', 'Nothing comes to you. It may help to examine things.'),
];

/** Spellings of the seven commands, the looks and the controls. */
const MEANINGS = {
  go: `go exit depart get_in get_into get_inside get_outside board pass traverse navigate skip tiptoe
    rush race stride roam squeeze walk run head move travel proceed continue step stroll wander hike march jog sprint dash
    hurry crawl creep sneak venture explore follow enter approach visit cross set_off make_for mosey trek trudge amble saunter scoot journey advance sidestep make_my_way make_your_way`,
  back: `back return retreat flee escape backtrack turn_back turn_around run_away back_away back_off
    get_away retrace_my_steps retrace_steps come_back`,
  take: `t take get grab pick pick_up collect fetch gather lift lift_up carry hold acquire obtain
    snatch snatch_up scoop_up seize pocket retrieve steal nab snag loot pickup take_out pull_out gather_up remove bring borrow catch pluck harvest fish_out unhook salvage yoink swipe pinch claim reach_for scoop
    help_myself_to grab_hold_of take_hold_of get_hold_of`,
  drop: `d drop leave put_down set_down lay_down discard dump ditch release abandon let_go get_rid
    throw_away toss_away throw_down leave_behind drop_off chuck_away toss_aside put_back`,
  put: 'put place insert set stick lay fit slide prop position deposit',
  use: `u use try apply employ utilize utilise operate activate make_use work combine interact wield
    equip hold_up hold_out hold_aloft raise brandish set_up put_up deploy aim point join connect merge mix`,
  examine: `x examine inspect study check check_out read search view observe investigate describe
    see watch peer peek exam ex what_is whats what_are who_is whos tell_me_about where_is wheres
    find show_me list display gaze stare glance scan survey admire peruse browse rummage
    scrutinize scrutinise analyze analyse look_over regard flip_through leaf_through flick_through
    thumb_through sift_through poke_through skim_through`,
  look: `l look look_around look_about where_am_i
    where_are_we what_do_i_see what_can_i_see what_do_you_see whats_around what_is_around
    whats_around_me explore_around search_around`,
  inventory: `i inv invent inventory items bag backpack pockets belongings what_am_i_carrying
    what_am_i_holding what_do_i_have what_have_i_got what_do_i_carry what_im_carrying what_i_have
    what_items_do_i_have take_inventory take_stock`,
  exits:
    'exits ways_out way_out where_are_the_exits what_are_the_exits directions where_can_i_go which_way which_way_can_i_go where_to',
  map: 'm map where_have_i_been',
  goal: 'goal objective quest mission who_am_i why_am_i how_do_i_win',
  score: 'score points my_score what_is_my_score whats_my_score',
  help: `h help help_me commands instructions verbs info what_can_i_do how_do_i_play how_to_play
    how_does_this_work what_can_i_type what_can_i_say`,
  again: 'g again repeat do_it_again do_that_again same_again once_again one_time try_again',
  undo: 'undo rewind oops undo_that undo_it undo_move undo_last_move undo_my_last_move take_that_back',
  hint: `hint hints clue stuck a_hint a_clue give_me_a_hint give_me_a_clue
    what_should_i_do what_do_i_do what_next where_should_i_go which_way_should_i_go what_should_i_do_next`,
  restart: 'restart start_over start_again new_game play_again restart_game restart_the_game',
  quit: 'q quit bye goodbye quit_game quit_the_game exit_game exit_the_game end_game',
  save: 'save save_game save_the_game save_my_game save_progress save_my_progress',
  restore: `restore load resume reload restore_game restore_the_game restore_my_game load_game
    load_the_game load_my_game load_save load_my_save resume_game resume_the_game resume_my_game`,
};

/** Each verb phrase that the engine knows, with its meaning. One of the other verbs means its first spelling. */
export const VERBS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(MEANINGS).flatMap(([meaning, phrases]) =>
    table(phrases).map((phrase) => [phrase, meaning] as const),
  ),
  ...OTHER_VERBS.flatMap(({ meaning, phrases }) =>
    phrases.map((phrase) => [phrase, meaning] as const),
  ),
]);

/** Verbs that are a move only when a way is named, as in `sail east`. */
export const MOTIONS: ReadonlySet<string> = new Set(
  table('climb swim turn jump row sail ride fly drive steer'),
);

export function spells(
  { meaning }: { readonly meaning: string },
  verbs: readonly string[] = [],
): boolean {
  return verbs.some((verb) => meaningOf(verb) === meaning);
}

export function meaningOf(verb: string): string {
  return VERBS.get(verb) ?? verb;
}

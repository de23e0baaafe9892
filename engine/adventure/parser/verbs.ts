import { DEEDS } from './deeds';
import { table } from './words';

/** Spellings of the seven commands, the looks and the controls. */
const MEANINGS = {
  go: `go walk run head move travel proceed continue step stroll wander hike march jog sprint dash
    hurry crawl creep sneak venture explore follow enter approach visit cross set_off mosey trek trudge amble saunter scoot journey advance sidestep make_my_way make_your_way`,
  back: `back return retreat flee escape backtrack turn_back turn_around run_away back_away back_off
    get_away retrace_my_steps retrace_steps come_back`,
  take: `t take get grab pick pick_up collect fetch gather lift lift_up carry hold acquire obtain
    snatch snatch_up scoop_up seize pocket retrieve steal nab snag loot pickup take_out pull_out gather_up remove bring yoink swipe pinch claim reach_for scoop`,
  drop: `d drop leave put_down set_down lay_down discard dump ditch release abandon let_go get_rid
    throw_away toss_away throw_down leave_behind drop_off chuck_away toss_aside put_back`,
  put: 'put place insert set stick lay fit slide',
  use: `u use try apply employ utilize utilise operate activate make_use work combine interact wield
    equip`,
  examine: `x examine inspect study check check_out read search view observe investigate describe
    see watch peer peek exam ex what_is whats what_are who_is whos tell_me_about where_is wheres
    find show_me list display`,
  look: `l look look_around look_about take_a_look have_a_look take_a_look_around where_am_i
    where_are_we what_do_i_see what_can_i_see what_do_you_see whats_around what_is_around
    whats_around_me explore_around search_around`,
  inventory: `i inv invent inventory items bag backpack pockets belongings what_am_i_carrying
    what_am_i_holding what_do_i_have what_have_i_got what_do_i_carry what_im_carrying what_i_have
    what_items_do_i_have take_inventory take_stock`,
  exits: 'exits directions where_can_i_go which_way which_way_can_i_go where_to',
  map: 'm map where_have_i_been',
  goal: 'goal objective quest mission score who_am_i why_am_i how_do_i_win',
  help: `h help help_me commands instructions verbs info what_can_i_do how_do_i_play how_to_play
    how_does_this_work what_can_i_type what_can_i_say`,
  again: 'g again repeat do_it_again do_that_again same_again once_again one_time try_again',
  undo: 'undo rewind oops undo_that undo_it undo_move undo_last_move undo_my_last_move take_that_back',
  hint: `hint hints clue stuck a_hint a_clue give_me_a_hint give_me_a_clue
    what_should_i_do what_do_i_do what_next where_should_i_go`,
  restart: 'restart start_over start_again new_game play_again restart_game restart_the_game',
  quit: 'q quit exit bye goodbye quit_game quit_the_game exit_game exit_the_game end_game',
};

/** Each verb phrase that the engine knows, with its meaning. A deed means its first spelling. */
export const VERBS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(MEANINGS).flatMap(([meaning, phrases]) =>
    table(phrases).map((phrase) => [phrase, meaning] as const),
  ),
  ...DEEDS.flatMap(({ meaning, phrases }) => phrases.map((phrase) => [phrase, meaning] as const)),
]);

export function meaningOf(verb: string): string {
  return VERBS.get(verb) ?? verb;
}

// A seed's lock words never change. So the words that its draw passes over are those of the first
// release, however the parser and The Hoard grow. `say WORD` is taken literally, so all can be typed.

import { sample, seededRandom } from '../../random';
import type { Word } from '../../words/word';
import { table } from '../parser/words';
import { needsLockWords } from '../world/locks';
import type { Story } from '../world/story';
import { withLockWords, wordsIn } from './lock-words';
import { latestGame, type Session } from './session';

const OF_THE_PARSER =
  table(`acquire across activate advance afterwards agree also answer awesome belongings carefully
  combine continue definitely describe destroy distract downstairs east eastern eat enter
  escape examine frighten gather gathering gently great greet here immediately inside instead
  invent inventory investigate listen neither northern obtain once operate over please proceed
  read really relax release remove repair repeat restore retreat retrieve return score scream
  search see setting signal snatch southern steal straight stroke stroll there tie travel
  underneath upstairs venture wander western whistle`);

const OF_THE_HOARD =
  table(`absent account admire after air already anywhere around arrange article ashore before
  between beware breath captain certain clean clear clearly confuse conversation corner crane
  dangerous darkness daylight delete description difference direction each eager ear easily
  edge editor eleven embarrassed enormous entry erase even expert eye forget fountain
  furniture green helmet idea idle importance instance iron keeper lately laughter launch
  lesson letter little manuscript market miller mistake moment mountain narrow nearly
  nevertheless newspaper notice nowhere ocean other overhead pencil perfect person porridge
  portrait poster present private promise question raise rather ready reflect reflection
  register reminder restless reverse scenery scent sea second secret sentence several shield
  silence silent silver single slippery somewhere spelling splendid square stable statue
  steady strangely stream string surprise teacher teacup thousand threat three title together
  trace tree tremendous trouble untie weapon whatever yesterday`);

/** One seed gives every host the same words, and other ones after each restart. */
export function withSeededLockWords(
  story: Story,
  session: Session,
  words: readonly Word[],
): Session {
  if (!needsLockWords(story, session.state)) return session;
  const opening = latestGame(session)[0]?.id ?? 0;
  const seed = opening === 0 ? session.seed : `${session.seed} ${opening}`;
  const easy = words.filter(({ difficulty }) => difficulty === 'easy');
  const isTheHoard = story.id === 'hoard' && story.title === 'The Hoard';
  const unfit = new Set([...OF_THE_PARSER, ...(isTheHoard ? OF_THE_HOARD : wordsIn(story))]);
  return withLockWords(
    story,
    session,
    sample(easy, easy.length, seededRandom(seed)),
    (word) => !unfit.has(word),
  );
}

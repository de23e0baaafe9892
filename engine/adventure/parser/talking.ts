// `ask marta about the keeper`, `tell her about the hat` and `talk to marta`: spellings of `u`.

import { describeTopics, replyTo, the } from '../world/describe';
import type { Thing } from '../world/story';
import { openTopics } from '../world/use';
import type { Phrase } from './grammar';
import { advice, commands, type Meaning, reply } from './intent';
import { namesOf } from './lexicon';
import { called, narrowed, significant } from './names';
import type { Scene } from './scene';
import { PRONOUNS, type Words } from './words';

/** Undefined where nobody with topics is meant, so that the line is read as any other. */
export function converse(phrase: Phrase, scene: Scene): Meaning | undefined {
  const { state, atHand } = scene;
  const speakers = atHand.filter(({ topics }) => topics);
  const words = phrase.rest;
  // The speaker is the first one named, and comes before any `about`.
  const about = words.indexOf('about');
  const lead = significant(about < 0 ? words : words.slice(0, about)).filter(
    (word) => !['to', 'with'].includes(word),
  );
  const [named] = narrowed(
    [lead, ...lead.slice(0, 2).map((word) => [word])].flatMap((name) => called(name, speakers)),
    ({ id }) => scene.chosen.includes(id),
  );
  const isImplied = lead.every((word) => PRONOUNS.has(word)) || called(lead, atHand).length === 0;
  const speaker = named ?? (isImplied && speakers.length === 1 ? speakers[0] : undefined);
  if (!speaker) return undefined;

  const own = namesOf(speaker).flat();
  const subject =
    about < 0
      ? lead.filter((word) => !own.includes(word) && !PRONOUNS.has(word))
      : words.slice(about + 1);
  const topic = topicIn(subject, speaker, scene);
  if (topic)
    return { intent: commands({ verb: 'use', thing: speaker.id, topic }), about: [speaker] };
  if (phrase.meaning !== 'talk') return undefined;
  const isAsked = about >= 0 || (subject.length > 0 && phrase.verb === 'ask');
  const first = isAsked
    ? `You learn nothing about that from ${the(speaker)}.`
    : replyTo([phrase.verb, 'talk'], speaker, state);
  const said = [first, describeTopics(speaker, state)].filter(Boolean).join('\n');
  return said ? { intent: (isAsked ? reply : advice)(said), about: [speaker] } : undefined;
}

/** The open topic with the longest name among the words. Two that tie are a doubt. */
function topicIn(words: Words, speaker: Thing, { state }: Scene): string | undefined {
  const given = words.flatMap((word) => word.split('_'));
  const fits = openTopics(speaker, state).map((topic) => {
    const names = namesOf(topic).map((name) =>
      significant(name).length > 0 ? significant(name) : name,
    );
    const whole = names.filter((name) => name.every((word) => given.includes(word)));
    const isPart = called(given, [topic]).length > 0;
    return {
      name: topic.name,
      length: Math.max(isPart ? 0.5 : 0, ...whole.map(({ length }) => length)),
    };
  });
  const [best, next] = fits.sort((a, b) => b.length - a.length);
  return best && best.length > (next?.length ?? 0) ? best.name : undefined;
}

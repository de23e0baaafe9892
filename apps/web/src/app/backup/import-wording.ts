import { type Device, KINDS, saveOf, savesOf } from '@engine/saves/kinds';
import { progressOf, storiesUnderWay } from '@engine/saves/progress';
import { isUnderWay } from '@engine/guessing/game';
import { GUESSING_GAMES } from '@engine/guessing/registry/games';
import { formatList, plural } from '../ui/format';

/** What a player would miss, each thing under a name that tells it from all others of its kind. */
function holdingsOf(device: Device): { cases: string; names: string[] }[] {
  const games = Object.values(GUESSING_GAMES).map((rules) => progressOf(device, rules, 0));
  const rounds = games.flatMap(({ rules, rounds }) =>
    [...rounds].filter(([, round]) => isUnderWay(rules, round)),
  );
  return [
    {
      cases: $localize`one {# finished game} other {# finished games}`,
      names: games.flatMap(({ rules, results }) => results.map(({ id }) => `${rules.id} ${id}`)),
    },
    {
      cases: $localize`one {# game under way} other {# games under way}`,
      names: [
        ...rounds.map(([save, { id, guesses }]) => `${save} ${id} ${guesses.length}`),
        ...storiesUnderWay(device).map(({ story }) => story),
      ],
    },
    {
      cases: $localize`one {# word list} other {# word lists}`,
      names: (saveOf(device, KINDS.lists) ?? []).map(({ id }) => id),
    },
    {
      cases: $localize`one {# story} other {# stories}`,
      names: (saveOf(device, KINDS.stories) ?? []).map(({ id }) => id),
    },
    {
      cases: $localize`one {# pupil’s result} other {# pupils’ results}`,
      names: savesOf(device, KINDS.classResults).flatMap(([save, { handIns }]) =>
        handIns.map((_, place) => `${save} ${place}`),
      ),
    },
  ];
}

/** Says what an import added, by what was stored before it and after it. */
export function describeImport(before: Device, after: Device, backup: Device): string {
  const had = holdingsOf(before);
  const added = holdingsOf(after).flatMap(({ cases, names }, kind) => {
    const known = new Set(had[kind]?.names);
    const count = names.filter((name) => !known.has(name)).length;
    return count > 0 ? plural(count, cases) : [];
  });
  const news =
    added.length > 0
      ? $localize`Imported. New here: ${formatList(added)}:things:.`
      : $localize`Imported. It added no games, word lists or stories.`;
  return keepsOwnGame(before, after, backup)
    ? [news, $localize`Where both had a game under way, the one here was kept.`].join(' ')
    : news;
}

function keepsOwnGame(before: Device, after: Device, backup: Device): boolean {
  return Object.values(GUESSING_GAMES).some((rules) =>
    [...progressOf(backup, rules, 0).rounds].some(([save, theirs]) => {
      const ours = saveOf(before, KINDS.round, save);
      if (!ours || ours.id === theirs.id) return false;
      const isKept = saveOf(after, KINDS.round, save)?.id === ours.id;
      return isKept && isUnderWay(rules, ours) && isUnderWay(rules, theirs);
    }),
  );
}

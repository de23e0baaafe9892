// The list reader's notes and skipped entries, in the page's language.

import type { Column, EntryChange, Note, SkipCause } from '@engine/lists/reader/report';
import { excerpt } from '@engine/lists/reader/tidy';
import { formatList, formatNumber, languageName, plural } from '../ui/format';
import { whyUnplayable } from './unplayable';

const MAX_NAMED = 10;

export function noteText(note: Note): string {
  switch (note.code) {
    case 'encoding':
      return $localize`The text is ${note.encoding}:encoding:.`;
    case 'sheet':
      return note.others.length > 0
        ? $localize`The sheet ${quoted(note.sheet)}:sheet: is read, and not ${named(note.others)}:others:.`
        : $localize`It is a workbook, and the sheet ${quoted(note.sheet)}:sheet: is read.`;
    case 'hidden-sheets':
      return plural(
        note.count,
        $localize`one {Left out # hidden sheet.} other {Left out # hidden sheets.}`,
      );
    case 'hidden-rows':
      return plural(
        note.count,
        $localize`one {Left out # hidden row.} other {Left out # hidden rows.}`,
      );
    case 'repeats':
      return plural(note.count, $localize`one {Left out # repeat.} other {Left out # repeats.}`);
    case 'format':
      return {
        json: $localize`It is JSON.`,
        'json-lines': $localize`It is JSON Lines.`,
        anki: $localize`It is an export from Anki.`,
        markdown: $localize`It is a Markdown table.`,
      }[note.format];
    case 'header':
      return $localize`Line ${note.line}:line: is a header.`;
    case 'words':
      return typeof note.column === 'number'
        ? $localize`The words are in column ${note.column}:number:.`
        : $localize`The words are under ${quoted(note.column)}:name:.`;
    case 'clues':
      return typeof note.column === 'number'
        ? $localize`The definitions are in column ${note.column}:number:.`
        : $localize`The definitions are under ${quoted(note.column)}:name:.`;
    case 'unused':
      return $localize`Not used: ${named(note.columns)}:columns:.`;
    case 'language':
      return $localize`The header gives the language: ${languageName(note.language)}:language:.`;
    case 'label':
      return $localize`:Keep “word,definition” in English:${quoted(note.example)}:example: is taken for a label before words. If it is a word with its definition, use two columns under the header “word,definition”.`;
    case 'phrase':
      return note.example.includes(' ')
        ? $localize`An entry with spaces, such as ${quoted(note.example)}:example:, is played as one phrase.`
        : $localize`An entry with punctuation, such as ${quoted(note.example)}:example:, is played as one phrase.`;
    case 'note-dropped':
    case 'several-forms':
    case 'bracket-defines':
      return changeText(note);
    case 'one-a-line':
      return $localize`Each line holds one word.`;
    case 'several-a-line':
      return $localize`A line may hold several words.`;
    case 'split-at-spaces':
      return $localize`The one line is split into words at its spaces.`;
    case 'glossary':
      return $localize`What follows a word after a colon or a dash is its definition.`;
    case 'categories':
      return $localize`The keys over its arrays are taken for categories, and are not words.`;
    case 'pairs-or-grid':
      return $localize`The columns have no header, and may be pairs or a grid. All are taken for words.`;
    case 'unsure-columns':
      return $localize`No header says which column holds the words, so this is a guess.`;
  }
}

/** Why an entry was skipped, as a clause to follow a colon. */
export function causeText(cause: SkipCause): string {
  switch (cause.code) {
    case 'comment':
      return $localize`it is a comment`;
    case 'heading':
      return $localize`it is a heading`;
    case 'title':
      return $localize`it is the title`;
    case 'label':
      return $localize`it is a label`;
    case 'form-field':
      return $localize`it is a line to fill in`;
    case 'totals':
      return $localize`it seems to be a row of totals`;
    case 'above-header':
      return $localize`it is above the header`;
    case 'repeated-header':
      return $localize`it repeats the header`;
    case 'outside-table':
      return $localize`it is outside the table`;
    case 'no-word':
      return $localize`its word column is empty`;
    case 'not-text':
      return $localize`it is not text`;
    case 'unplayable':
      return whyUnplayable(cause.why);
  }
}

export function named(items: readonly Column[]): string {
  const names = items
    .slice(0, MAX_NAMED)
    .map((item) => (typeof item === 'number' ? $localize`column ${item}:number:` : quoted(item)));
  return formatList(
    items.length > MAX_NAMED
      ? [...names, $localize`:last in a list|As in “a, b and more”:more`]
      : names,
  );
}

export function quoted(text: string): string {
  return $localize`“${excerpt(text)}:text:”`;
}

function changeText(note: Extract<Note, { code: EntryChange }>): string {
  const [count, example] = [formatNumber(note.count), quoted(note.example)];
  switch (note.code) {
    case 'note-dropped':
      return note.count === 1
        ? $localize`A note beside the word is left out in ${example}:example:.`
        : $localize`A note beside the word is left out in ${count}:count: entries, such as ${example}:example:.`;
    case 'several-forms':
      return note.count === 1
        ? $localize`Each form is a word of its own in ${example}:example:.`
        : $localize`Each form is a word of its own in ${count}:count: entries, such as ${example}:example:.`;
    case 'bracket-defines':
      return note.count === 1
        ? $localize`The brackets hold the definition in ${example}:example:.`
        : $localize`The brackets hold the definition in ${count}:count: entries, such as ${example}:example:.`;
  }
}

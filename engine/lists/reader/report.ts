// All that the reader has to say, as codes with values. The page and wording.ts word them.

import type { TextFault } from '../../words/text-fault';
import type { WordFault } from '../../words/word';

/** How a list was understood. Lines and columns count from 1. */
export type Note =
  | { readonly code: 'encoding'; readonly encoding: string }
  | { readonly code: 'sheet'; readonly sheet: string; readonly others: readonly string[] }
  | { readonly code: 'hidden-sheets' | 'hidden-rows' | 'repeats'; readonly count: number }
  | { readonly code: 'format'; readonly format: 'json' | 'json-lines' | 'anki' | 'markdown' }
  | { readonly code: 'header'; readonly line: number }
  | { readonly code: 'words' | 'clues'; readonly column: Column }
  | { readonly code: 'unused'; readonly columns: readonly Column[] }
  | { readonly code: 'language'; readonly language: string }
  | { readonly code: 'label' | 'phrase'; readonly example: string }
  | { readonly code: EntryChange; readonly example: string; readonly count: number }
  | { readonly code: 'one-a-line' | 'several-a-line' | 'split-at-spaces' | 'glossary' }
  | { readonly code: 'categories' | 'pairs-or-grid' | 'unsure-columns' };

/** Its name in the header, or else its number. */
export type Column = string | number;

export type EntryChange = 'note-dropped' | 'several-forms' | 'bracket-defines';

export type SkipCause =
  | { readonly code: 'comment' | 'heading' | 'title' | 'label' | 'form-field' | 'totals' }
  | { readonly code: 'above-header' | 'repeated-header' | 'outside-table' }
  | { readonly code: 'no-word' | 'not-text' | 'truth-value' }
  | { readonly code: 'unplayable'; readonly why: WordFault };

export interface Skip {
  /** Counted from 1. In a workbook, the row. */
  readonly line: number;
  readonly text: string;
  readonly cause: SkipCause;
}

export type FileKind =
  | 'pdf'
  | 'image'
  | 'old-office'
  | 'archive'
  | 'utf-32'
  | 'zip'
  | 'docx'
  | 'slides'
  | 'ods'
  | 'open-document'
  | 'iwork'
  | 'xlsb'
  | 'binary'
  | 'rtf'
  | 'xml'
  | 'html';

/** Why a list is refused. */
export type Fault =
  | TextFault
  | { readonly code: 'too-large' | 'too-large-unpacked' | 'too-many-words' | 'empty' }
  | { readonly code: 'damaged-workbook' | 'too-spread' | 'json-shape' }
  | { readonly code: 'other-kind'; readonly kind: FileKind }
  | { readonly code: 'broken-json'; readonly line: number | null }
  | { readonly code: 'no-words'; readonly example: Skip }
  | { readonly code: 'bad-columns' | 'bad-language'; readonly given: string }
  | { readonly code: 'no-column'; readonly given: string; readonly columns: readonly Column[] }
  | { readonly code: 'no-sheet'; readonly given: string; readonly sheets: readonly string[] };

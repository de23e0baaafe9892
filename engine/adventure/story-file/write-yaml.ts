import { Document, isScalar, visit } from 'yaml';

const LONGEST_ONE_LINE_LIST = 60;
/** The document and its map lead to a section. A pair and its map lead on to a room or a thing. */
const [SECTION, ENTRY] = [2, 4];

/** A story file as an author would lay it out, with a blank line before each room and thing. */
export function writeYaml(file: object): string {
  const document = new Document(file, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(place, { key, value }, { length: depth }) {
      const isApart = depth === SECTION || (depth === ENTRY && place !== 0);
      if (isApart && isScalar(key) && !isScalar(value)) key.spaceBefore = true;
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && JSON.stringify(list).length < LONGEST_ONE_LINE_LIST;
    },
  });
  // The editor wraps long lines, and a text that is already broken up is harder to change.
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

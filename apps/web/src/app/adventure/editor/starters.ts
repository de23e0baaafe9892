import cloak from '../../../../../../adventures/examples/cloak.yaml';
import mill from '../../../../../../adventures/examples/mill.yaml';
import { BAKERY } from '@engine/adventure/editor/bakery';
import { EMPTY_ROOM } from '@engine/adventure/editor/starters';

export const STARTERS = [
  { name: 'An empty room', yaml: EMPTY_ROOM },
  { name: 'The manual’s story', yaml: BAKERY },
  { name: 'Cloak of Darkness', yaml: cloak },
  { name: 'A fuse, a switch and two floors', yaml: mill },
] as const;

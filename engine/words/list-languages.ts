/** The languages that a list's header can name, and that the editor offers, as BCP 47 tags. */
export const LIST_LANGUAGES: readonly string[] =
  'af ar be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gd gl gu he hi hr hu hy id is it ja ka kk ko la lt lv mi mk ms mt nl no pa pl pt ro ru sk sl so sq sr sv sw ta te th tr uk ur vi yo zh zu'.split(
    ' ',
  );

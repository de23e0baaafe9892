// What the build tells preload.js.

/** A game's first word or story. */
export interface FirstData {
  /** Below the API's address. */
  readonly path: string;
  /** What a site with no API reads instead. */
  readonly file: string;
  readonly isWord?: boolean;
}

export interface FirstVisits {
  readonly pages: Readonly<
    Record<
      string,
      { scripts?: readonly string[]; firstData?: Record<string, FirstData | undefined> }
    >
  >;
  /** By the page's language. */
  readonly translations: Readonly<Record<string, readonly string[]>>;
}

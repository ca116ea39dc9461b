/** Names one build; see www/js/globals.d.ts. */
declare const VERSION: string;

/** The scripts that the site loads on demand. */
declare const CHUNKS: string[];

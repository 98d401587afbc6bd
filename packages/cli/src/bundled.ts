import type { BundledLexicons } from "@chant/core";

/** The lexicons that come with the CLI. */
export const BUNDLED: BundledLexicons = {
  terraform: async () => (await import("@chant/lexicon-terraform")).default,
};

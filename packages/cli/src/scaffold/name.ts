import { ChantError } from "@chant/core";

const LONGEST = 40;
const NAME = /^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/;

/** Keys of the config, commands that chant keeps for itself, and words that YAML does not read as text. */
const RESERVED: readonly string[] =
  "audit chant ci completion constructor drift false help init lexicons lsp null registry true version worker".split(
    " ",
  );

/** Throws unless the name can be a config key, a command and part of a package's name. */
export function checkName(name: string, taken: readonly string[]): void {
  if (name.length > LONGEST || !NAME.test(name)) {
    throw new ChantError({
      code: "invalid-lexicon-name",
      message: `${JSON.stringify(name)} cannot be a lexicon's name.`,
      hint: `Use up to ${LONGEST} lower-case letters, digits and single dashes, starting with a letter, as in feature-flags.`,
    });
  }
  if (RESERVED.includes(name) || taken.includes(name)) {
    throw new ChantError({
      code: "reserved-lexicon-name",
      message: `The name "${name}" is reserved.`,
      hint: "Choose another: a lexicon's name is also a command and a key of the config.",
    });
  }
}

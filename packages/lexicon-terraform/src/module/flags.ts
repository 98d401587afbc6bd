import type { Declaration } from "./module.js";

/** Whether a boolean argument is set to anything but a plain `false`, so that doubt counts as set. */
export function hasFlag(declaration: Declaration, name: string): boolean {
  const value = declaration.body.attributes.get(name)?.node.value;
  if (!value) return false;
  return value.kind === "literal"
    ? value.value === true
    : !(value.kind === "string" && value.value === "false");
}

/** Whether the value of a variable or output must not be shown. */
export function isSensitive(declaration: Declaration): boolean {
  return hasFlag(declaration, "sensitive") || hasFlag(declaration, "ephemeral");
}

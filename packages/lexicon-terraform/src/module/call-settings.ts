/** The arguments of a `module` block that are no inputs. */
export const CALL_SETTINGS: ReadonlySet<string> = new Set([
  "source",
  "version",
  "count",
  "for_each",
  "providers",
  "depends_on",
]);

import type { ModuleDescription } from "@chant/core";

/** A module that has nothing but what is given. */
export function description(given: Partial<ModuleDescription>): ModuleDescription {
  const lists = { inputs: [], outputs: [], requirements: [], providers: [], resources: [], calls: [] };
  return { summary: "", ...lists, examples: [], ...given };
}

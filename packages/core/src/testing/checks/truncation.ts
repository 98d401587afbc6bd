import { messageOf } from "../../diagnostics/error.js";
import { memoryHost } from "../../files/memory-host.js";
import { type KitCheck, Violation } from "../check.js";
import { damaged, truncations } from "../variants.js";

export const truncationCheck: KitCheck = {
  name: "truncated files never throw",
  async run(subject) {
    let tried = 0;
    for (const { how, files, change } of damaged(subject)) {
      if (change.status === "modified" && typeof files[change.path] === "string") tried++;
      try {
        subject.read(memoryHost(files));
      } catch (error) {
        const problem = `The model threw "${messageOf(error)}". Bad input must give a diagnostic.`;
        throw new Violation(problem, `${how}, then build`, error);
      }
    }
    if (tried === 0)
      throw new Violation("The sample has no text to cut.", "look for a string among its files");
  },
  async *outputs(subject) {
    // Entities are left out: a cut can drop what marks a value as secret, and leave a valid file.
    for (const { how, files } of truncations(subject))
      yield [`${how}, then build`, { diagnostics: subject.tryRead(files)?.diagnostics }];
  },
};

import { hasErrors } from "../diagnostics/diagnostic.js";
import { checkAnswer } from "./answers.js";
import type { ModulesCapability } from "./modules.js";

/** Checks the answers of a modules capability. They are published, and a version never changes. */
export function guardModules(capability: ModulesCapability<unknown>): ModulesCapability<unknown> {
  return {
    list: (model) => checkAnswer("list", capability.list(model)),
    describe(...args) {
      const answer = checkAnswer("describe", capability.describe(...args));
      if (hasErrors(answer.diagnostics)) return { diagnostics: answer.diagnostics };
      const shown = answer.description?.inputs.find((each) => each.sensitive && each.default !== undefined);
      if (shown) throw new Error(`it gave the default of the sensitive input "${shown.name}"`);
      return answer;
    },
    contents: (...args) => checkAnswer("contents", capability.contents(...args)),
  };
}

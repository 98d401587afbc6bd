import { checkAnswer, synchronous } from "./answers.js";
import type { AuditCapability, AuditRule } from "./audit.js";
import type { CiCapability } from "./ci.js";

/** Checks the rules when they load, and what they find when they run. */
export function guardAudit(capability: AuditCapability<unknown>): AuditCapability<unknown> {
  const rules = checkAnswer("rules", capability.rules);
  const twice = rules.find((rule, at) => rules.findIndex(({ id }) => id === rule.id) !== at);
  if (twice) throw new Error(`two of its rules have the id "${twice.id}"`);
  for (const name of ["folders", "diagnostics", "comments", "blocks", "mask", "format"] as const) {
    if (capability[name] !== undefined && typeof capability[name] !== "function") {
      throw new Error(`its "${name}" is not a function`);
    }
  }
  const { folders, diagnostics, comments, blocks, mask, format } = capability;
  return {
    rules: rules.map(guardRule),
    folders: folders && ((model) => checkAnswer("folders", folders.call(capability, model))),
    diagnostics:
      diagnostics && ((target) => checkAnswer("diagnostics", diagnostics.call(capability, target))),
    comments: comments && ((...args) => checkAnswer("comments", comments.apply(capability, args))),
    blocks: blocks && ((...args) => checkAnswer("blocks", blocks.apply(capability, args))),
    format: format && ((...args) => checkAnswer("format", format.apply(capability, args))),
    mask: mask && ((...args) => synchronous(mask.apply(capability, args))),
  };
}

function guardRule(rule: AuditRule<unknown>): AuditRule<unknown> {
  return {
    ...rule,
    check(target) {
      const found = [...synchronous(rule.check(target))];
      return found.length === 0 ? found : checkAnswer("findings", found);
    },
  };
}

/** Checks what a lexicon wants a pipeline to install. */
export function guardCi(capability: CiCapability<unknown>): CiCapability<unknown> {
  return { ciSetup: (...args) => checkAnswer("ciSetup", capability.ciSetup(...args)) };
}

import { MAX_DIAGNOSTICS, MAX_NESTING, MAX_TEXT_LENGTH, MAX_TREE_DEPTH } from "./limits.js";
import type { HclDiagnostic, Name, Span } from "./syntax/ast.js";

/** The refusal of a text past the size limit. */
export function tooLarge(): HclDiagnostic {
  return {
    code: "syntax-too-large",
    message: `The text is longer than the limit of ${MAX_TEXT_LENGTH / 1024 / 1024} MiB.`,
    hint: "Split it into smaller files.",
    start: 0,
    end: 0,
  };
}

/** The refusal of a construct past a depth limit. */
export function tooDeep({ start, end }: Span): HclDiagnostic {
  return {
    code: "syntax-too-deep",
    message: `This is past the limit of ${MAX_NESTING} nested levels or ${MAX_TREE_DEPTH} chained operations.`,
    hint: "Split it into smaller named parts.",
    start,
    end,
  };
}

/** The second definition of an attribute in one body. */
export function duplicateAttribute({ value, start, end }: Name): HclDiagnostic {
  return {
    code: "syntax-duplicate-attribute",
    message: `The attribute ${JSON.stringify(value)} is already set in this body.`,
    hint: "Remove one of the two definitions.",
    start,
    end,
  };
}

/** Puts diagnostics in source order and applies the limit on their number. */
export function finishDiagnostics(diagnostics: HclDiagnostic[]): HclDiagnostic[] {
  diagnostics.sort((a, b) => a.start - b.start);
  const last = diagnostics[MAX_DIAGNOSTICS - 1];
  if (last === undefined) return diagnostics;
  return [
    ...diagnostics.slice(0, MAX_DIAGNOSTICS),
    {
      code: "syntax-too-many-errors",
      message: `Reading stopped after ${MAX_DIAGNOSTICS} errors.`,
      hint: "Fix the errors above, and check that this file is HCL.",
      start: last.end,
      end: last.end,
    },
  ];
}

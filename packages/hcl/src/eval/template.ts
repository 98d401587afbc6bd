import type { TemplateExpression, TemplateFor, TemplatePart } from "../syntax/ast.js";
import { markSensitive } from "../value/marks.js";
import { normalize } from "../value/text.js";
import { types } from "../value/type.js";
import type { Value } from "../value/value.js";
import { values } from "../value/values.js";
import { choose } from "./conditional.js";
import { demand, type Frame } from "./frame.js";
import { iterate } from "./loops.js";

/** Evaluates a string with interpolations or directives. */
export function evaluateTemplate({ parts }: TemplateExpression, frame: Frame): Value {
  const [first] = parts;
  if (parts.length === 1 && first?.kind === "interpolation") return frame.run(first.expression, frame);
  return render(parts, frame);
}

function render(parts: readonly TemplatePart[], frame: Frame): Value {
  const { budget } = frame.context;
  budget.enter();
  try {
    return join(
      parts.map((part) => renderPart(part, frame)),
      frame,
    );
  } finally {
    budget.leave();
  }
}

function renderPart(part: TemplatePart, frame: Frame): Value {
  switch (part.kind) {
    case "text":
      return values.string(part.value);
    case "interpolation":
      return demand(
        frame,
        part.expression,
        frame.run(part.expression, frame),
        types.string,
        "A value in a template",
      );
    case "template-if":
      return choose(
        part,
        () => render(part.whenTrue, frame),
        () => render(part.whenFalse, frame),
        frame,
      );
    case "template-for":
      return renderLoop(part, frame);
  }
}

function renderLoop(loop: TemplateFor, frame: Frame): Value {
  const pieces: Value[] = [];
  const { unknown, sensitive } = iterate(loop, frame, (inner) => pieces.push(render(loop.parts, inner)));
  const text = unknown === undefined ? join(pieces, frame) : values.unknown(unknown.reason, types.string);
  return markSensitive(text, sensitive || pieces.some((piece) => piece.sensitive));
}

function join(pieces: readonly Value[], frame: Frame): Value {
  const sensitive = pieces.some((piece) => piece.sensitive);
  const known: string[] = [];
  let reason: string | undefined;
  for (const piece of pieces) {
    if (piece.kind === "string") known.push(piece.value);
    if (piece.kind !== "unknown") continue;
    known.push(piece.prefix ?? "");
    reason = piece.reason;
    break;
  }
  frame.context.budget.allow(known.reduce((size, text) => size + text.length, 0));
  const text = known.join("");
  if (reason === undefined) return markSensitive(values.string(text), sensitive);
  const unknown = values.unknown(reason, types.string);
  return markSensitive(text === "" ? unknown : { ...unknown, prefix: normalize(text) }, sensitive);
}

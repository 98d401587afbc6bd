import type { Signature } from "@chant/core";
import { functionAt } from "../../schema/members.js";
import { spotAt } from "../cursor.js";
import type { FileView } from "../view.js";
import { contextAt } from "./context.js";
import { describeCall } from "./functions.js";

/** The innermost call around an offset. */
export function signature(view: FileView, offset: number): Signature | undefined {
  const { text } = view.file;
  if (view.json || view.kind === "variables" || offset < 0 || offset > text.length) return undefined;
  const spot = spotAt(text, view.syntax, offset);
  const frames = contextAt(text, spot)?.frames ?? [];
  // `list(string)` only looks like a call.
  if (spot.blocks.at(-1)?.type === "variable" && frames[0]?.key === "type") return undefined;
  const call = frames.findLast((frame) => frame.callee !== undefined);
  const definition = call?.callee === undefined ? undefined : functionAt(view, call.callee);
  if (!call?.callee || !definition) return undefined;
  const { label, parameters } = describeCall(call.callee, definition);
  const active = Math.max(0, Math.min(call.commas, parameters.length - 1));
  return { label, parameters, active, documentation: definition.description };
}

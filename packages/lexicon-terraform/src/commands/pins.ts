import { type Command, type CommandRequest, type Diagnostic, sortDiagnostics } from "@chant/core";
import { compareText } from "@chant/core/internal";
import * as z from "zod";
import type { TerraformModel } from "../model.js";
import type { Engine } from "../module/module.js";
import { findPins } from "../pins/find.js";
import { outdatedPins } from "../pins/outdated.js";
import type { Pin } from "../pins/pin.js";
import { moduleNamed, notUsed, whyNotExact } from "../pins/survey.js";
import { pinLines } from "./pins-text.js";

const row = z.object({
  module: z.string().describe("The source without its version or any credential."),
  version: z.string().nullable().describe("Null when there is none, or it is not known."),
  unit: z.string().nullable().describe("Null in a module that no unit calls."),
  file: z.string().describe("Where the version is written."),
  line: z.int(),
  kind: z.enum(["registry", "git", "oci", "other"]),
  style: z.enum(["exact", "range", "commit", "digest", "branch", "unpinned", "unknown", "invalid"]),
  call: z.string().describe("The call's address. Empty for a Terragrunt source."),
  label: z.string().optional().describe("The tag that a comment beside a commit or digest names."),
  reason: z.string().optional().describe("Why it names no single version."),
  latest: z.string().optional().describe("With --outdated, the newest version, if this pin is behind it."),
  newer: z
    .array(z.string())
    .optional()
    .describe("With --outdated, the versions after this one, newest first."),
});

/** One use of a module, as it is shown. */
export type PinRow = z.infer<typeof row>;

/** `chant terraform pins`. */
export const pinsCommand: Command<TerraformModel> = {
  schema: z.object({ pins: z.array(row) }),
  async run(request, effects) {
    const { pins, diagnostics } = chosenPins(request);
    const engineOf = ({ unit = "" }: Pin): Engine => request.model.root(unit)?.engine ?? "opentofu";
    const outdated = request.flags.outdated ? await outdatedPins(pins, effects, { engineOf }) : undefined;
    const all = sortDiagnostics([...diagnostics, ...(outdated?.diagnostics ?? [])]);
    const rows = pins.map((pin) => ({ ...rowOf(pin), ...outdated?.newer.get(pin) }));
    // A source that could not be read may be a remote one, so an empty list proves nothing.
    const unsure = rows.length === 0 && all.some(({ code }) => code === "module-source-unknown");
    const complete = !unsure && all.every((each) => each.severity !== "error");
    return {
      data: { pins: rows },
      lines: pinLines(rows, { outdated: outdated !== undefined, complete }),
      diagnostics: all,
    };
  },
};

function chosenPins({ model, flags, selectUnits }: CommandRequest<TerraformModel>): {
  pins: Pin[];
  diagnostics: Diagnostic[];
} {
  const module = typeof flags.module === "string" ? moduleNamed(flags.module) : undefined;
  const units =
    typeof flags.unit === "object" && flags.unit.length > 0
      ? new Set<string | undefined>(selectUnits(flags.unit).map(({ id }) => id))
      : undefined;
  const found = findPins(model);
  const diagnostics = [...found.diagnostics];
  const uses = found.pins.filter((pin) => !module || pin.module.key === module.key);
  if (module && uses.length === 0) diagnostics.push(notUsed(module, found.pins));

  // Spellings of one module are shown as one.
  const names = new Map<string, Pin["module"]>();
  for (const pin of found.pins) if (!names.has(pin.module.key)) names.set(pin.module.key, pin.module);

  const pins = uses
    .filter((pin) => !units || units.has(pin.unit))
    .map((pin) => ({ ...pin, module: names.get(pin.module.key) ?? pin.module }))
    .sort(
      (a, b) =>
        compareText(a.module.display, b.module.display) ||
        (a.version ?? "").localeCompare(b.version ?? "", "en", { numeric: true }) ||
        compareText(a.unit ?? "", b.unit ?? "") ||
        compareText(a.file, b.file) ||
        a.line - b.line,
    );
  return { pins, diagnostics };
}

function rowOf(pin: Pin): PinRow {
  const { module, version, unit, file, line, style, call, label } = pin;
  const reason = whyNotExact(pin);
  return {
    module: module.display,
    version: version ?? null,
    unit: unit ?? null,
    file,
    line,
    kind: module.kind,
    style,
    call,
    ...(label !== undefined && { label }),
    ...(reason !== undefined && { reason }),
  };
}

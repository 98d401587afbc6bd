import { type Diagnostic, sortDiagnostics } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { lineOf } from "../module/source-file.js";
import type { Config } from "../terragrunt/config.js";
import { allBlocks, isComplete, strongest } from "../terragrunt/merged.js";
import { UnitReader } from "../terragrunt/read-unit.js";
import type { UnitSource } from "../terragrunt/unit.js";
import { identifyModule, pinInSource, UNPINNED, type WrittenPin } from "./identity.js";
import { placePin } from "./move.js";
import type { Pin } from "./pin.js";
import { type ReaderOf, terragruntReaders } from "./terragrunt-readers.js";
import { GAP, TerragruntScope } from "./terragrunt-trace.js";
import { textOf, traceText } from "./trace.js";

/** The problems that can hide a source, or make the wrong one seem to win. */
const HIDING = /^(?:syntax|unreadable|terragrunt-(?:include|source))/;

/** The pins in the `terraform.source` of Terragrunt units. */
export function terragruntPins(model: TerraformModel): { pins: Pin[]; diagnostics: Diagnostic[] } {
  const reader = new UnitReader(model.host, model.context.env);
  const pins: Pin[] = [];
  const diagnostics: Diagnostic[] = [];
  function* units(): Generator<[string, Config]> {
    for (const { id, terragrunt, env } of model.roots().roots) {
      if (terragrunt) yield [id, reader.configOf(reader.unit(terragrunt.file, env), env, false)];
    }
  }
  let index: ReaderOf | undefined;
  const readerOf: ReaderOf = (file, span) => {
    index ??= terragruntReaders(model.host, units());
    return index(file, span);
  };
  for (const { id, terragrunt, env } of model.roots().roots) {
    if (!terragrunt) continue;
    const unit = reader.unit(terragrunt.file, env);
    const { source, problems } = unit.outline;
    diagnostics.push(...problems.filter((each) => HIDING.test(each.code)));
    if (!source || source.kind === "local") continue;
    const pin = pinOf(model, id, reader.configOf(unit, env, false), source, readerOf);
    if (pin) pins.push(pin);
    else {
      diagnostics.push({
        code: "module-source-unknown",
        severity: "warning",
        ...whyUnlisted(id, source),
        file: source.file,
        line: source.line,
      });
    }
  }
  return { pins, diagnostics: sortDiagnostics(diagnostics) };
}

function whyUnlisted(id: string, source: UnitSource): { message: string; hint: string } {
  if (source.kind === "remote" && /^git::\.\.?\//.test(source.text)) {
    return {
      message: `The source of ${id} is a git repository at a relative path, whose pin chant does not list or move.`,
      hint: "Move its ref by hand, or name the repository by its URL.",
    };
  }
  const why = source.kind === "unknown" ? `is not known: ${source.reason}` : "is not a valid address";
  return {
    message: `The source of ${id} ${why}.`,
    hint: "Write the module's address out, so that its pin can be listed.",
  };
}

function pinOf(
  { host }: TerraformModel,
  unit: string,
  top: Config,
  found: UnitSource,
  readerOf: ReaderOf,
): Pin | undefined {
  const winner = strongest(allBlocks(top, "terraform"), "source");
  if (!winner) return undefined;
  const { config, node } = winner;
  const { scope, at } = new TerragruntScope(config).definition(node.value);
  const text = textOf(scope.evaluate(at)) ?? GAP;
  const module = identifyModule(text);
  if (!module || module.key.includes(GAP)) return undefined;

  const written = writtenPin(text, found);
  const { site, label, move } = placePin(host, {
    module,
    written,
    pieces: traceText(scope, at),
    inSource: true,
  });
  const value = config.valueOf(node);
  const line = lineOf(at.file, node);
  return {
    module,
    source: value.kind === "string" ? value.value : withoutGaps(text),
    version: written.version,
    style: written.style,
    ...(label !== undefined && { label }),
    unit,
    call: "",
    callFile: at.file.path,
    callLine: line,
    file: site?.file ?? at.file.path,
    line: site?.line ?? line,
    move(to) {
      if (!isComplete(top)) return { refused: "a file of the unit could not be read in full" };
      const moved = move(to);
      if (!site || "refused" in moved || moved.edits.length === 0) return moved;
      const reader = readerOf(site.file, site.literal.node);
      if (reader === undefined) return moved;
      return {
        refused: `${reader} also reads this value; give the pin a value of its own, or move it by hand`,
      };
    },
  };
}

function writtenPin(text: string, source: UnitSource): WrittenPin {
  const written = pinInSource(text);
  // Where no version is seen, a gap in the query may hold one.
  const hidden = (written.version ?? text.split("?")[1] ?? "").includes(GAP);
  if (!hidden || source.kind !== "unknown") return written;
  return { ...UNPINNED, style: "unknown", problem: `the version is not known: ${source.reason}` };
}

/** A source for look-ups, less the credentials and parameters that are not known. */
function withoutGaps(text: string): string {
  const [address = "", query = ""] = text.split("?");
  const known = query.split("&").filter((each) => each !== "" && !each.includes(GAP));
  const bare = address.includes(GAP) ? address.replace(/:\/\/[^/]*@/, "://") : address;
  return known.length > 0 ? `${bare}?${known.join("&")}` : bare;
}

import type { FileHost } from "@chant/core";
import type { Value } from "@chant/hcl";
import { headerOf } from "../module/decode.js";
import type { Declaration } from "../module/module.js";
import { lineOf } from "../module/source-file.js";
import { argumentOf } from "../scope/variables.js";
import { identifyModule, pinInConstraint, pinInSource, UNPINNED, type WrittenPin } from "./identity.js";
import { type PinPlace, placePin } from "./move.js";
import type { ModuleIdentity, Pin } from "./pin.js";
import { textOf, traceText } from "./trace.js";
import type { PinScope } from "./trace-scope.js";

/** A pin whose `move` has not yet asked who else reads its literal. */
export interface CallPin {
  readonly pin: Pin;
  readonly site: PinPlace["site"];
}

/** The pin of a module call. Undefined for a local one, and where the module cannot be told. */
export function pinOfCall(
  host: FileHost,
  scope: PinScope,
  call: Declaration,
  unit: string | undefined,
): CallPin | undefined {
  const sourceAt = argumentOf(call, "source");
  if (!sourceAt) return undefined;
  const value = scope.evaluate(sourceAt);
  const source = textOf(value) ?? knownStart(value);
  const module = source === undefined ? undefined : identifyModule(source);
  if (source === undefined || !module) return undefined;

  const versionAt = argumentOf(call, "version");
  const version = versionAt && scope.evaluate(versionAt);
  const inSource = module.kind !== "registry";
  const at = inSource ? sourceAt : (versionAt ?? sourceAt);
  const written = writtenPin(module, value, version?.kind === "null" ? undefined : version);
  const { site, label, move } = placePin(host, { module, written, pieces: traceText(scope, at), inSource });
  const refused = "a file of its module, or of one that calls it, could not be read in full";
  const real = site ? undefined : host.realPath(at.file.path);
  const pin: Pin = {
    module,
    source,
    version: written.version,
    style: written.style,
    ...(label !== undefined && { label }),
    unit,
    call: scope.addressOf(call),
    callFile: call.file.path,
    callLine: lineOf(call.file, headerOf(call.node)),
    file: site?.file ?? (real?.ok ? real.value : at.file.path),
    line: site?.line ?? lineOf(at.file, at.node),
    move: scope.complete ? move : () => ({ refused }),
  };
  return { pin, site };
}

/** A source that is known up to its query names its module all the same. */
function knownStart(value: Value): string | undefined {
  return value.kind === "unknown" && !value.sensitive ? /^[^?]*\?/.exec(value.prefix ?? "")?.[0] : undefined;
}

function writtenPin(module: ModuleIdentity, source: Value, version: Value | undefined): WrittenPin {
  const value = module.kind === "registry" ? version : source;
  if (!value) return UNPINNED;
  const text = textOf(value);
  if (text === undefined) {
    const why = value.sensitive
      ? "it is sensitive"
      : value.kind === "unknown"
        ? value.reason
        : "it is not a string";
    return { ...UNPINNED, style: "unknown", problem: `the version is not known: ${why}` };
  }
  if (module.kind === "registry") return pinInConstraint(text);
  const written = pinInSource(text);
  const problem = 'only a registry source takes a "version" argument';
  return version ? { ...written, style: "invalid", problem } : written;
}

import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { posix } from "node:path";
import {
  type EvalContext,
  FunctionError,
  type HclFunction,
  hasSensitive,
  markSensitive,
  type Parameter,
  type Type,
  types,
  type UnknownValue,
  type Value,
  values,
} from "@chant/hcl";
import { absolutePath, type Refusal, reachFile, reachUnknown, refusalFor } from "./file-reach.js";
import type { FileAccess } from "./files.js";
import { fileset, listMatches } from "./fileset.js";
import { parseSegment } from "./glob.js";
import { renderTemplate } from "./template.js";
import { chargeItems, chargeText, textOf, unknownText } from "./text-signature.js";

/** How deep templates may render other templates. */
const MAX_TEMPLATE_DEPTH = 32;

/** Where a call is made. */
interface Place {
  readonly access: FileAccess;
  /** How many templates are around the call. */
  readonly depth: number;
  /** The prefixes whose templates are being tried around the call. */
  readonly trying: readonly string[];
}

type Body = (args: readonly Value[], context: EvalContext, sensitive: boolean) => Value;

// A use must be reported whatever the arguments are, so these take unknowns and secrets themselves.
function open(name: string): Parameter {
  return { name, type: types.string, allowUnknown: true, allowSensitive: true };
}

function define(
  description: string,
  parameters: readonly Parameter[],
  returns: Type,
  body: Body,
): HclFunction {
  return {
    description,
    parameters,
    returns,
    call(args, context) {
      const secretPath = args.some(
        (arg, at) => parameters[at]?.type.kind === "string" && arg.sensitive === true,
      );
      const result = body(args, context, secretPath);
      return args.some((arg) => hasSensitive(arg)) ? markSensitive(result) : result;
    },
  };
}

function read(access: FileAccess, path: Value | undefined, sensitive: boolean): Buffer | Refusal {
  if (path?.kind === "unknown") {
    reachUnknown(access, path, sensitive);
    return { refused: path.reason };
  }
  const reached = reachFile(access, textOf(path), sensitive);
  if (typeof reached !== "string") return reached;
  const kind = access.host.stat(reached);
  if (kind.ok && kind.value !== "file") throw new FunctionError("The path is not that of a regular file.", 0);
  const bytes = kind.ok ? access.host.readBytes(reached) : kind;
  if (bytes.ok) return Buffer.from(bytes.value.buffer, bytes.value.byteOffset, bytes.value.byteLength);
  if (bytes.problem !== "missing") return refusalFor(bytes);
  throw new FunctionError("There is no file at this path. A relative path starts at the root's folder.", 0);
}

function decode(bytes: Buffer): string {
  if (!isUtf8(bytes))
    throw new FunctionError("The file is not UTF-8 text. Use filebase64 for other content.", 0);
  return bytes.toString("utf8");
}

function render(
  place: Place,
  text: string,
  variables: Value,
  context: EvalContext,
  sensitive: boolean,
): Value {
  if (place.depth >= MAX_TEMPLATE_DEPTH) {
    throw new FunctionError(`Templates render each other more than ${MAX_TEMPLATE_DEPTH} deep.`, 0);
  }
  // Nested templates can multiply, so they cost more.
  chargeItems(context, place.depth === 0 ? 20 : 1000);
  const { host, dir } = place.access;
  // The paths in a secret template are secrets.
  const access: FileAccess = {
    host,
    dir,
    used: (use, secret) => place.access.used(use, secret || sensitive),
  };
  let nested: Record<string, HclFunction> | undefined;
  return renderTemplate(text, variables, context, (name) => {
    nested ??= functionsAt({ ...place, access, depth: place.depth + 1 });
    const plain = name.replace(/^core::/, "");
    return Object.hasOwn(nested, plain) ? nested[plain] : context.findFunction(name);
  });
}

/** Any file under a known prefix may be the template, so each one that names a file function is tried. */
function tryTemplates(
  place: Place,
  path: UnknownValue,
  variables: Value,
  context: EvalContext,
  sensitive: boolean,
): void {
  const { access } = place;
  const prefix = reachUnknown(access, path, sensitive);
  if (!prefix || place.trying.includes(prefix)) return;
  const folder = posix.dirname(`${prefix}x`);
  const start = prefix.slice(prefix.lastIndexOf("/") + 1).replace(/[*?[\\]/g, "\\$&");
  const quiet = { host: access.host, dir: access.dir, used: (): void => {} };
  for (const pattern of [[`${start}*`], [`${start}*`, "**"]]) {
    for (const name of listMatches(quiet, context, folder, pattern.map(parseSegment), sensitive).paths) {
      // Configuration is no template, and its own calls are evaluated where they stand.
      if (/\.(tf|tofu)$|(^|\/)\.terraform\//.test(name)) continue;
      const text = access.host.readText(posix.join(folder, name));
      if (!text.ok || !/\b(file[a-z0-9]*|template(file|string))\s*\(/.test(text.value)) continue;
      try {
        render({ ...place, trying: [...place.trying, prefix] }, text.value, variables, context, sensitive);
      } catch (error) {
        if (!(error instanceof FunctionError)) throw error;
      }
    }
  }
}

function functionsAt(place: Place): Record<string, HclFunction> {
  const { access } = place;
  const ofContent = (
    description: string,
    make: (bytes: Buffer, context: EvalContext) => string,
  ): HclFunction =>
    define(description, [open("path")], types.string, ([path], context, sensitive) => {
      const bytes = read(access, path, sensitive);
      return "refused" in bytes ? unknownText(bytes.refused) : values.string(make(bytes, context));
    });
  const ofHash = (label: string, algorithm: string, encoding: "hex" | "base64"): HclFunction =>
    ofContent(
      `Gives the ${label} hash of a file, in ${encoding === "hex" ? "hexadecimal" : "Base64"}.`,
      (bytes, context) => {
        chargeItems(context, Math.ceil(bytes.length / 4096));
        return createHash(algorithm).update(bytes).digest(encoding);
      },
    );
  const vars: Parameter = { ...open("vars"), type: types.any, allowNull: true };
  const none = values.null(types.any);
  return {
    abspath: define(
      "Makes a path absolute, starting from the root's folder.",
      [open("path")],
      types.string,
      ([path]) => {
        if (path?.kind !== "unknown") return values.string(absolutePath(access, textOf(path)));
        const folder = path.prefix?.slice(0, path.prefix.lastIndexOf("/") + 1);
        return unknownText(path.reason, folder ? absolutePath(access, folder).replace(/\/?$/, "/") : "");
      },
    ),
    file: ofContent("Reads a file as UTF-8 text.", (bytes, context) => {
      chargeText(context, bytes.length);
      return decode(bytes);
    }),
    filebase64: ofContent("Reads a file as Base64.", (bytes, context) => {
      chargeText(context, Math.ceil(bytes.length / 3) * 4);
      return bytes.toString("base64");
    }),
    filebase64sha256: ofHash("SHA-256", "sha256", "base64"),
    filebase64sha512: ofHash("SHA-512", "sha512", "base64"),
    fileexists: define(
      "Tells whether there is a file at a path.",
      [open("path")],
      types.bool,
      ([path], _, sensitive) => {
        if (path?.kind === "unknown") {
          reachUnknown(access, path, sensitive);
          return values.unknown(path.reason, types.bool);
        }
        const reached = reachFile(access, textOf(path), sensitive);
        if (typeof reached !== "string") return values.unknown(reached.refused, types.bool);
        const kind = access.host.stat(reached);
        if (!kind.ok) {
          return kind.problem === "missing"
            ? values.bool(false)
            : values.unknown(refusalFor(kind).refused, types.bool);
        }
        if (kind.value === "file") return values.bool(true);
        // A link that leads nowhere.
        if (kind.value === "other" && !access.host.realPath(reached).ok) return values.bool(false);
        throw new FunctionError("The path is not that of a regular file.", 0);
      },
    ),
    filemd5: ofHash("MD5", "md5", "hex"),
    fileset: define(
      "Lists the files below a folder that match a pattern.",
      [open("path"), open("pattern")],
      types.set(types.string),
      (args, context, sensitive) => fileset(access, args, context, sensitive),
    ),
    filesha1: ofHash("SHA-1", "sha1", "hex"),
    filesha256: ofHash("SHA-256", "sha256", "hex"),
    filesha512: ofHash("SHA-512", "sha512", "hex"),
    templatefile: define(
      "Renders a file as a template with the given variables.",
      [open("path"), vars],
      types.any,
      ([path, variables = none], context, sensitive) => {
        if (path?.kind === "unknown") {
          tryTemplates(place, path, variables, context, sensitive);
          return values.unknown(path.reason);
        }
        const bytes = read(access, path, sensitive);
        if ("refused" in bytes) return values.unknown(bytes.refused);
        return render(place, decode(bytes), variables, context, sensitive);
      },
    ),
    templatestring: define(
      "Renders a string as a template with the given variables.",
      [open("template"), vars],
      types.any,
      ([template, variables = none], context, sensitive) => {
        if (template?.kind !== "unknown")
          return render(place, textOf(template), variables, context, sensitive);
        access.used(
          { kind: "unknown", reason: `a template may read files, and ${template.reason}` },
          sensitive,
        );
        return values.unknown(template.reason);
      },
    ),
  };
}

/** The functions that read files, or that depend on the root's folder. */
export function fileFunctions(access: FileAccess): Record<string, HclFunction> {
  return functionsAt({ access, depth: 0, trying: [] });
}

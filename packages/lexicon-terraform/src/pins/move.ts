import type { FileEdit, FileHost } from "@chant/core";
import type { Span } from "@chant/hcl";
import { parseVersion } from "@chant/registry/version";
import type { WrittenPin } from "./identity.js";
import { isCommit, isDigest, pinIs, spellLike, splitTag } from "./match.js";
import type { ModuleIdentity, Pin, PinTarget } from "./pin.js";
import type { Literal, Piece } from "./trace.js";

/** A version, with the traced text that holds it. */
interface TracedPin {
  readonly module: ModuleIdentity;
  readonly written: WrittenPin;
  readonly pieces: readonly Piece[];
  /** The text is a source, whose query is percent-encoded. */
  readonly inSource: boolean;
}

/** Where a version is written, and how to change it. Who else reads the literal is the caller's to check. */
export interface PinPlace extends Pick<Pin, "label" | "move"> {
  /** Undefined when no one literal holds the version. `file` is its real path. */
  readonly site: { readonly literal: Literal; readonly file: string; readonly line: number } | undefined;
}

type Move = ReturnType<Pin["move"]>;
type Spot = { readonly literal: Literal; readonly start: number; readonly end: number };
type Label = Span & { readonly text: string };

// Nothing here needs an escape in HCL or JSON.
const REF = /^\w[\w.+@/-]{0,255}$/;
const OCI_TAG = /^\w[\w.-]{0,127}$/;
const BARE_NUMBER = /^(?:0|[1-9]\d*)(?:\.\d*[1-9])?$/;

/** Finds the literal that holds a version. */
export function placePin(host: FileHost, pin: TracedPin): PinPlace {
  const { written, pieces } = pin;
  const fixed = whyFixed(written);
  const spot = spotOf(pieces, { start: written.start + headLength(pin), end: written.end });
  if (written.version === undefined || typeof spot === "string") {
    const refused = fixed ?? `the version is not written out: ${spot}`;
    return { site: undefined, move: () => ({ refused }) };
  }
  const { literal } = spot;
  const real = host.realPath(literal.file.path);
  const file = real.ok ? real.value : literal.file.path;
  const span = spanInFile(spot);
  const { line } = literal.file.lines.position((span ?? literal.node).start);
  const label = written.style === "commit" || written.style === "digest" ? labelBeside(literal) : undefined;
  const outside = !real.ok || /^(?:\.\.\/|\/|[A-Za-z]:)/.test(file);
  const refused = fixed ?? (outside ? `the version is written in ${file}, outside the project` : undefined);
  return {
    site: { literal, file, line },
    ...(label && { label: label.text }),
    move: (to) => (refused === undefined ? movePin(pin, file, label, to) : { refused }),
  };
}

function whyFixed({ style, version, problem }: WrittenPin): string | undefined {
  if (style === "range") return `"${version}" is a range; pin one version to roll it out`;
  return style === "unpinned" ? "it names no version" : problem;
}

function movePin(pin: TracedPin, file: string, label: Label | undefined, to: PinTarget): Move {
  const { module, written, pieces, inSource } = pin;
  const { version: current = "", style } = written;
  const wanted = module.kind === "registry" ? to.version.replace(/^=\s*/, "") : to.version;
  if (pinIs({ module, version: current, style, ...(label && { label: label.text }) }, wanted)) {
    return { edits: [] };
  }
  if (label && (isCommit(wanted) || isDigest(wanted))) {
    return { refused: `its comment names ${label.text}, which would go stale; move it to a tag` };
  }
  if (label && !REF.test(wanted)) return { refused: "the target is not a valid tag" };
  const next = label ? to.commit : spellLike(current, wanted);
  if (next === undefined) {
    return { refused: `it is pinned to a ${style}, and that of ${wanted} was not looked up` };
  }
  const problem =
    label && style === "commit" && !isCommit(next) ? "the target is not a commit" : misfit(pin, next);
  if (problem) return { refused: problem };

  const [from, target] = [splitTag(current), splitTag(next)];
  const sameHead = from && target && from.prefix + from.v === target.prefix + target.v;
  const range = { start: written.start + (sameHead ? headLength(pin) : 0), end: written.end };
  const spot = spotOf(pieces, range);
  if (typeof spot === "string") return { refused: `the version is not written out: ${spot}` };
  if (timesRead(pieces, spot) > 1) return { refused: "the source reads this value more than once" };
  const plain = sameHead ? target.number : next;
  const text = inSource ? encodeLike(textIn(pieces, written), plain) : plain;
  const edit = spot.literal.number ? numberEdit(spot, text) : stringEdit(spot, text);
  if (typeof edit === "string") return { refused: edit };
  const edits: FileEdit[] = [{ file, ...edit }];
  if (label) edits.push({ file, start: label.start, end: label.end, text: spellLike(label.text, wanted) });
  return { edits: edits.sort((a, b) => a.start - b.start) };
}

/** Why a version cannot stand where this one does. */
function misfit({ module, written, pieces }: TracedPin, next: string): string | undefined {
  if (module.kind === "registry") {
    return REF.test(next) && parseVersion(next).ok ? undefined : "the target is not one exact version";
  }
  if (written.style === "digest") {
    return isDigest(next) ? undefined : "it is pinned to a digest, and the target is not one";
  }
  if (!(module.kind === "oci" ? OCI_TAG : REF).test(next)) return "the target is not a valid tag";
  const shallow = /[?&]depth=[1-9]/.test(pieces.map((each) => each.text).join(""));
  return shallow && isCommit(next) ? 'a commit cannot be fetched with "depth="' : undefined;
}

function timesRead(pieces: readonly Piece[], { literal, start }: Spot): number {
  return pieces.filter(
    (each) =>
      "literal" in each &&
      each.literal.node === literal.node &&
      each.offset <= start &&
      start < each.offset + each.text.length,
  ).length;
}

function textIn(pieces: readonly Piece[], { start, end }: Span): string {
  const whole = pieces.map((each) => each.text).join("");
  return whole.slice(start, end);
}

/** How much of the version as written is its prefix and `v`. */
function headLength({ written, pieces }: TracedPin): number {
  const tag = written.style === "exact" ? splitTag(written.version ?? "") : undefined;
  const units =
    textIn(pieces, written).match(/(?:%[c-f][0-9a-f](?:%[89ab][0-9a-f])+)|%[0-9a-f]{2}|./gis) ?? [];
  return units.slice(0, tag ? tag.prefix.length + tag.v.length : 0).join("").length;
}

function encodeLike(old: string, text: string): string {
  return text
    .replaceAll("+", /%2b/i.exec(old)?.[0] ?? "%2B")
    .replaceAll("/", /%2f/i.exec(old)?.[0] ?? "/")
    .replaceAll("@", old.includes("%40") ? "%40" : "@");
}

/** A range of the evaluated text as a range of one literal's value, or why it is none. */
function spotOf(pieces: readonly Piece[], { start, end }: Span): Spot | string {
  let at = 0;
  for (const piece of pieces) {
    const after = at + piece.text.length;
    if (start < after) {
      if ("computed" in piece) return piece.computed;
      if (end > after) break;
      return { literal: piece.literal, start: piece.offset + start - at, end: piece.offset + end - at };
    }
    at = after;
  }
  return "it is put together from several parts";
}

/** Escapes and quotes shift offsets, so the text is found again by which occurrence of it this is. */
function spanInFile({ literal, start, end }: Spot): Span | undefined {
  const { file, node, value } = literal;
  const old = value.slice(start, end);
  const raw = file.text
    .slice(node.start, node.end)
    .replace(/\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|\\)|^<<.*/g, (escaped) => "\0".repeat(escaped.length));
  const [inValue, inRaw] = [occurrences(value, old), occurrences(raw, old)];
  const found = inValue.length === inRaw.length ? inRaw[inValue.indexOf(start)] : undefined;
  return found === undefined
    ? undefined
    : { start: node.start + found, end: node.start + found + old.length };
}

function occurrences(text: string, part: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(part); at !== -1 && part !== ""; at = text.indexOf(part, at + 1)) found.push(at);
  return found;
}

function stringEdit(spot: Spot, text: string): Omit<FileEdit, "file"> | string {
  const span = spanInFile(spot);
  return span ? { ...span, text } : "the version is written with escapes";
}

function numberEdit({ literal, start, end }: Spot, text: string): Omit<FileEdit, "file"> | string {
  const { file, node, value } = literal;
  const next = value.slice(0, start) + text + value.slice(end);
  const span = { start: node.start, end: node.end };
  // A bare 1.10 would be read as 1.1.
  if (BARE_NUMBER.test(next)) return { ...span, text: next };
  const inJsonString =
    file.path.endsWith(".json") && !/"\s*:\s*$/.test(file.text.slice(0, node.start).slice(-200));
  if (literal.number === "only" || inJsonString) return `the version is a number, which cannot hold ${next}`;
  return { ...span, text: `"${next}"` };
}

/** The one tag in the comment after a literal, or a comment of nothing but a tag on the line above. */
function labelBeside({ file, node }: Literal): Label | undefined {
  const { text, path } = file;
  if (path.endsWith(".json")) return undefined;
  const rest = /^.*/.exec(text.slice(node.end))?.[0] ?? "";
  const comment = /^[^#=]*?(?:&[^"\s]*"[^#=]*?)?(?:#|\/\/|\/\*)/.exec(rest)?.[0].length;
  if (comment !== undefined) return onlyTag(rest.slice(comment), node.end + comment);
  const lineStart = text.lastIndexOf("\n", node.start);
  const aboveStart = text.lastIndexOf("\n", lineStart - 1) + 1;
  const above = text.slice(aboveStart, Math.max(lineStart, 0));
  const lone = /^(\s*(?:#|\/\/)\s*(?:(?:tag|version)[:=]?\s*)?)([\w.+@/-]+)\s*$/i.exec(above);
  return lone ? onlyTag(lone[2] ?? "", aboveStart + (lone[1]?.length ?? 0)) : undefined;
}

function onlyTag(comment: string, offset: number): Label | undefined {
  const [tag, more] = [...comment.matchAll(/\w[\w.+@/-]*\w/g)].flatMap((word) => {
    // It may be a link to the release.
    const text = word[0].replace(/^.*\/(?:tags?|tree|releases)\//, "");
    const end = offset + word.index + word[0].length;
    const parts = splitTag(text);
    return parts && (parts.v !== "" || parts.number.includes("."))
      ? [{ text, start: end - text.length, end }]
      : [];
  });
  return more ? undefined : tag;
}

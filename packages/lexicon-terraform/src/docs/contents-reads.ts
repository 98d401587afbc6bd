import { isInside, joinPath } from "@chant/core";
import { type Body, childrenOf, type Expression } from "@chant/hcl";
import { nodesIn } from "../module/expressions.js";
import type { Problem } from "../module/source-file.js";
import { type KnownText, knownText, MODULE_PATH } from "./contents-text.js";
import type { PackageTree, PackedFolder } from "./contents-tree.js";

const READERS = /^(?:file(?:base64)?(?:md5|sha1|sha256|sha512)?|templatefile|fileset)$/;

interface Use {
  readonly node: Expression;
  /** Inside `try`, `can` or a condition, where a missing file may be expected. */
  readonly guarded: boolean;
  /** Inside `try` or `can`, or behind `fileexists`, where a missing file stops nothing. */
  readonly tolerated: boolean;
  /** Given to a function that reads it. Any other path may be one that the module writes. */
  readonly read: boolean;
}

interface Loss {
  readonly problem: Problem;
  /** A read of the path would fail. */
  readonly certain: boolean;
  /** It names one of the project's own files, so it is an input however it reaches its reader. */
  readonly projectFile?: boolean;
}

/** The paths from `path.module` in a file that will not lead to the same thing once it is installed. */
export function* lostReads(
  tree: PackageTree,
  folder: PackedFolder,
  body: Body,
  locals: ReadonlyMap<string, Expression>,
): Iterable<{ readonly at: Expression; readonly problem: Problem }> {
  const pending = expressionsOf(body).map(
    (node): Use => ({ node, guarded: false, tolerated: false, read: false }),
  );
  for (let use = pending.pop(); use; use = pending.pop()) {
    const { node, guarded, tolerated } = use;
    const name = node.kind === "call" ? node.name : "";
    const known = knownText(node, locals);
    const read = use.read || name === "fileset";
    if (known.text.startsWith(MODULE_PATH)) {
      // A local is judged where it is written, and again only where it is read.
      const loss =
        node.kind === "attribute" && !read ? undefined : lossOf(tree, folder, known, name === "fileset");
      if (loss) {
        const needed = (read && !guarded && loss.certain) || (loss.projectFile && !tolerated);
        const severity = needed ? "error" : "warning";
        yield { at: node, problem: { ...loss.problem, severity } };
      }
      if (known.whole) continue;
    }
    if (node.kind === "template") {
      // A path in the middle of a command, as in "sh ${path.module}/run.sh".
      for (const [at, part] of node.parts.entries()) {
        const next = node.parts[at + 1];
        if (at === 0 || part.kind !== "interpolation" || next?.kind !== "text") continue;
        if (knownText(part.expression, locals).text !== MODULE_PATH) continue;
        const [word = ""] = next.value.split(/[\s"';]/, 1);
        const whole = word !== next.value || at + 2 === node.parts.length;
        const loss = lossOf(tree, folder, { text: MODULE_PATH + word, whole }, false);
        const severity = loss?.projectFile && !tolerated ? "error" : "warning";
        if (loss) yield { at: part.expression, problem: { ...loss.problem, severity } };
      }
    }
    const tolerates = tolerated || expectsMissing(node);
    for (const [at, child] of childrenOf(node).entries()) {
      if (knownText(child, locals).text === known.text && known.text !== "") continue;
      const optional = node.kind === "conditional" && at > 0;
      pending.push({
        node: child,
        guarded: guarded || tolerates || optional,
        tolerated: tolerates,
        read: at === 0 && READERS.test(name),
      });
    }
  }
}

function expectsMissing(node: Expression): boolean {
  if (node.kind === "call") return ["try", "can", "fileexists"].includes(node.name);
  if (node.kind !== "conditional") return false;
  return nodesIn(node.condition).some((each) => each.kind === "call" && expectsMissing(each));
}

function expressionsOf(body: Body): Expression[] {
  return [
    ...body.attributes.map(({ value }) => value),
    ...body.blocks.flatMap((block) => expressionsOf(block.body)),
  ];
}

function lossOf(tree: PackageTree, folder: PackedFolder, known: KnownText, glob: boolean): Loss | undefined {
  const written = known.text.slice(1).replaceAll("\\", "/");
  if (!written.startsWith("/")) return undefined;
  const fixed = glob ? written.replace(/[*?[{].*/s, "") : written;
  const whole = known.whole && fixed === written;
  const relative = `.${whole ? fixed : fixed.slice(0, fixed.lastIndexOf("/"))}`;
  const [path, wanted] = [joinPath(folder.path, relative), joinPath(folder.real, relative)];
  const found = tree.host.realPath(wanted);
  const real = found.ok ? found.value : wanted;
  const leftOut = (what: string, why: string): Problem => ({
    code: "package-read-excluded",
    message: `This path needs ${what}, which is left out of the package: it is ${why}.`,
    hint: "Commit the file under a name that is packed, or take its content as an input.",
  });
  if (tree.files.get(path)?.source === real) return undefined;
  if (tree.folders.get(path)?.real === real) {
    const lost = real === folder.real ? undefined : [...tree.excluded].find(([each]) => isInside(real, each));
    return lost && { problem: leftOut(...lost), certain: false };
  }
  const why = tree.whyExcluded(wanted);
  if (why) return found.ok ? { problem: leftOut(wanted, why), certain: true } : undefined;
  if (
    !found.ok &&
    isInside(".", path) &&
    (isInside(folder.real, wanted) || tree.folders.has(joinPath(path, "..")))
  )
    return undefined;
  const problem = {
    code: "package-read-outside",
    message: `This path leads to ${wanted}, which will not be there once the module is installed.`,
    hint: "Move it into the module's folder, or put a link to it there: links are packed as content.",
  };
  const stat = tree.host.stat(real);
  const projectFile = whole && stat.ok && stat.value === "file" && !tree.forbidden(real);
  return { problem, certain: true, projectFile };
}

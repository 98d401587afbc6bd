import { type FileHost, isInside } from "@chant/core";
import type { SourceFile } from "../module/module.js";
import { LoadedFile } from "../module/source-file.js";
import type { Project } from "../root/project.js";
import type { ModuleNode, Root, RootTree } from "../root/root.js";
import { openScope } from "../scope/open-scope.js";
import type { ModuleScope } from "../scope/scope.js";
import { GAP, type Mention, mentionsAt } from "./mentions.js";
import { mayReadFiles, type Site } from "./sites.js";
import type { Watch } from "./watch.js";

/** The most steps spent on the paths of one root. */
export const MAX_STEPS = 1_000_000;

/** What the evaluation of a root's paths needs, and where its results go. */
interface PathEvaluation {
  sitesOf(node: ModuleNode): readonly Site[];
  watchesOf(mention: Mention, node: ModuleNode, guess: boolean): readonly Watch[];
  found(mention: Mention, node: ModuleNode, watch: Watch): void;
}

/**
 * Evaluates the arguments whose paths need values, twice: with what the repository says, and with what a
 * pipeline may set left open. Gives false if it reached the limit.
 */
export function evaluatePaths(
  project: Project,
  root: Root,
  tree: RootTree,
  to: PathEvaluation,
  inAnyEnvironment?: Root["terragrunt"],
): boolean {
  let steps = 0;
  const step = (): boolean => ++steps <= MAX_STEPS;
  const needed = new Map<ModuleNode, boolean>();
  const needs = (node: ModuleNode): boolean => {
    const answer =
      needed.get(node) ??
      (to.sitesOf(node).length > 0 || [...node.calls.values()].some(({ child }) => child && needs(child)));
    needed.set(node, answer);
    return answer;
  };
  const visit = (scope: ModuleScope, guess: boolean): void => {
    const { node } = scope;
    for (const site of to.sitesOf(node)) {
      const around = {
        evaluate: scope.evaluate.bind(scope),
        step,
        templatesAt: (text: string): SourceFile[] =>
          to
            .watchesOf({ text, use: "file", site, templates: [] }, node, guess || text.startsWith(GAP))
            .flatMap((watch) => templatesIn(project.host, watch)),
      };
      for (const { bindings } of site.owner ? scope.instances(site.owner) : [{ bindings: new Map() }]) {
        if (!step()) return;
        for (const mention of mentionsAt(site, bindings, around)) {
          for (const watch of to.watchesOf(mention, node, guess)) to.found(mention, node, watch);
        }
      }
    }
    for (const [name, { child }] of node.calls) {
      if (child && needs(child)) for (const inner of scope.children(name)) if (step()) visit(inner, guess);
    }
  };
  const options = { variables: "repository" } as const;
  visit(openScope({ project, root, options }, () => tree).top, false);
  const open = { ...options, unnamedWorkspace: "unknown" } as const;
  visit(openScope({ project, root, options: open }, () => withoutDefaults(tree)).top, true);
  if (inAnyEnvironment) {
    const other = { ...root, terragrunt: inAnyEnvironment };
    visit(openScope({ project, root: other, options: open }, () => withoutDefaults(tree)).top, true);
  }
  return steps <= MAX_STEPS;
}

/** The tree with no defaults for the root's variables, so that those which no file sets are unknown. */
function withoutDefaults(tree: RootTree): RootTree {
  const { module } = tree.top;
  const variables = new Map(
    [...module.variables].map(([name, variable]) => {
      const attributes = new Map([...variable.body.attributes].filter(([key]) => key !== "default"));
      return [name, { ...variable, body: { ...variable.body, attributes } }];
    }),
  );
  return { ...tree, top: { ...tree.top, module: { ...module, variables } } };
}

/** The watched files that may read more files when they are rendered. */
export function templatesIn(host: FileHost, watch: Watch): SourceFile[] {
  if (watch.kind === "unknown") return [];
  const from = watch.path === "." ? 0 : watch.path.length + 1;
  const paths =
    watch.kind === "file"
      ? [watch.path]
      : host.search().paths.filter((path) => isInside(watch.path, path) && watch.matches(path.slice(from)));
  return paths.flatMap((path) => {
    const text = host.readText(path);
    return text.ok && mayReadFiles(text.value) ? [new LoadedFile(path, text.value)] : [];
  });
}

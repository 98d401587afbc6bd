import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { globMatcher } from "../files/globs.js";
import type { Project } from "./project.js";
import { listUnits } from "./units.js";

/** Where the config sends reads. */
export interface TaskQueues {
  /** For units that no route matches. */
  readonly fallback: string;
  queueOf(unit: { readonly id: string }): string;
  /** Routes that no unit takes. */
  readonly warnings: readonly Diagnostic[];
}

/** Applies the `temporal` section of the config. The first route that matches a unit wins. */
export function taskQueues(project: Project): TaskQueues {
  const { taskQueue: fallback = "chant", routes = [] } = project.config.temporal ?? {};
  const matchers = routes.map((route) => ({ ...route, matches: globMatcher([route.unit]) }));
  const routeOf = (id: string): (typeof matchers)[number] | undefined =>
    matchers.find(({ matches }) => matches(id));
  const taken = new Set(routes.length > 0 ? listUnits(project).units.map(({ id }) => routeOf(id)) : []);
  return {
    fallback,
    queueOf: ({ id }) => routeOf(id)?.taskQueue ?? fallback,
    warnings: matchers
      .filter((route) => !taken.has(route))
      .map(({ unit, taskQueue }) => ({
        code: "route-unused",
        severity: "warning",
        message: `No unit takes the route "${unit}" to the task queue ${taskQueue}.`,
        hint: '"chant list" shows the ids. The first route that matches wins, so put narrow ones first.',
        ...(project.configFile && { file: project.configFile }),
      })),
  };
}

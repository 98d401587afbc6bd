import { checkAnswer } from "./answers.js";
import { hookFailure } from "./failure.js";
import type { Dependency, ModelCapability } from "./model.js";

type Capability = ModelCapability<unknown, unknown>;

/** Checks the answers of a model capability. `projectIds` gives the ids of every lexicon's units. */
export function guardModel(
  name: string,
  capability: Capability,
  projectIds: () => ReadonlySet<string>,
): Capability {
  const units: Capability["units"] = (model) => {
    const found = checkAnswer("units", capability.units(model));
    const seen = new Set<string>();
    for (const { id } of found.units) {
      if (seen.has(id)) throw new Error(`two of its units have the id "${id}"`);
      seen.add(id);
    }
    return found;
  };
  return {
    ...capability,
    suggestConfig: capability.suggestConfig?.bind(capability),
    configSchema: capability.configSchema,
    open: (...args) => capability.open(...args),
    units,
    dependencies(model) {
      if (!capability.dependencies) return { edges: [], diagnostics: [] };
      const found = checkAnswer("dependencies", capability.dependencies(model));
      if (found.edges.length === 0 && !found.possible?.length) return found;
      const ids = projectIds();
      const diagnostics = [...found.diagnostics];
      const real = ({ from, to }: Dependency): boolean => {
        const stray = [from, to].find((id) => !ids.has(id));
        if (stray === undefined) return true;
        const problem = `it has an edge from "${from}" to "${to}", but there is no unit "${stray}"`;
        diagnostics.push(hookFailure(name, "dependencies", new Error(problem)));
        return false;
      };
      return { edges: found.edges.filter(real), possible: found.possible?.filter(real), diagnostics };
    },
    buildRoots(model, asked) {
      const built = checkAnswer("buildRoots", capability.buildRoots(model, asked));
      const ids = new Set(asked.map((unit) => unit.id));
      const stray = built.entities.find((entity) => !ids.has(entity.unit));
      if (stray)
        throw new Error(`it gave an entity of "${stray.unit}", which is not a unit that was asked for`);
      return built;
    },
  };
}

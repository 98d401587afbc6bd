import { addressUses } from "./addresses.js";
import { Flow, instancesOf } from "./flow.js";
import { stateUses } from "./remote-state.js";
import { attributeOf, type Source } from "./source.js";
import { type Call, referencesTo, type Sources } from "./sources.js";
import {
  declarationsOf,
  type Findings,
  namesOf,
  type Obstacle,
  type Occurrence,
  type Target,
} from "./target.js";
import { dependencyUses, generatedUses, inputUses } from "./terragrunt.js";
import { testUses } from "./test-files.js";
import { settingsOf } from "./variable-files.js";

/** All that depends on a name, apart from the addresses in `moved`, `import` and `removed` blocks. */
export function usesOf(sources: Sources, target: Target): Findings {
  const { dir, kind, name } = target;
  const files = sources.module(dir);
  const own: Occurrence[] = declarationsOf(files, target).map(({ source, nameSpan }) => ({
    ...source.nameRange(nameSpan),
    declaration: true,
  }));
  if (kind === "provider") return { occurrences: [...own, ...providerUses(sources, target)], obstacles: [] };
  for (const { mention, step } of kind === "output" ? [] : referencesTo(files, namesOf(target))) {
    if (mention.role !== "address") own.push(mention.source.nameRange(step));
  }
  const roots = sources.roots(dir);
  const all = [
    { occurrences: own, obstacles: inJsonSettings(files, target) },
    testUses(sources, target),
    generatedUses(sources, roots, target),
  ];
  if (kind === "variable") {
    all.push(settingsOf(sources, roots, target), inputUses(sources, roots, target));
    all.push(
      ...sources.calls(dir).map((call) => throughCall(sources, call, argumentsOf(sources, call, name))),
    );
  } else if (kind === "output") {
    all.push(
      ...sources.calls(dir).map((call) => throughCall(sources, call, picksFromCall(sources, call, name))),
    );
    if (roots.length > 0) all.push(...stateUses(sources, dir, name), ...dependencyUses(sources, roots, name));
  }
  return {
    occurrences: distinct(all.flatMap(({ occurrences }) => occurrences)),
    obstacles: all.flatMap(({ obstacles }) => obstacles),
  };
}

/** OpenTofu evaluates a backend's strings, which in JSON are read as plain text. */
function inJsonSettings(files: readonly Source[], target: Target): Obstacle[] {
  const reference = namesOf(target).join(".");
  const uses = (text: string): boolean =>
    text.split(/[^\p{L}\p{N}_.-]+/u).some((word) => `${word}.`.startsWith(`${reference}.`));
  return files
    .filter(({ path }) => path.endsWith(".json"))
    .flatMap((source) =>
      source
        .blocks("terraform")
        .flatMap(({ body }) => body.blocks)
        .filter(({ type, start, end }) => type !== "encryption" && uses(source.text.slice(start, end)))
        .map((at) => ({ source, at, why: "uses it in settings that are written as JSON" })),
    );
}

/** Every place that names a target. */
export function occurrencesOf(sources: Sources, target: Target): Occurrence[] {
  const addresses = addressUses(sources, target).map(({ mention, step }) => mention.source.nameRange(step));
  return distinct([...usesOf(sources, target).occurrences, ...addresses]);
}

/** Where a caller picks one output of a call. */
export function picksFromCall(sources: Sources, call: Pick<Call, "dir" | "name">, name: string): Findings {
  const body = sources.view(call.dir)?.module.calls.get(call.name)?.body;
  return new Flow(sources.module(call.dir)).from(["module", call.name], [...instancesOf(body), { name }])
    .found;
}

function argumentsOf(sources: Sources, call: Call, name: string): Findings {
  const occurrences = sources.module(call.dir).flatMap((source) =>
    source.blocks("module", call.name).flatMap((block) => {
      const argument = attributeOf(block, name);
      return argument ? [source.nameRange(argument.nameSpan)] : [];
    }),
  );
  return { occurrences, obstacles: [] };
}

function throughCall(sources: Sources, call: Call, found: Findings): Findings {
  const [first] = found.occurrences;
  const source = first && sources.file(first.file);
  if (call.computed && first && source) {
    found.obstacles.push({
      source,
      at: first,
      why: `depends on module.${call.name}, whose source is computed`,
    });
  }
  return found;
}

function providerUses(sources: Sources, { dir, type, name }: Target): Occurrence[] {
  return sources.module(dir).flatMap((source) =>
    source.links.mentions.flatMap((mention) => {
      if (mention.role !== "provider" || mention.node.name !== type) return [];
      const [first, alias] = source.steps(mention);
      const last = alias ?? first;
      const key = source.links.parents.get(last?.node ?? mention.node);
      // A key of `providers` is a name in the called module.
      if (key?.kind === "object" && key.items.some((item) => item.key === last?.node)) return [];
      if (!last || (alias?.name ?? "") !== name) return [];
      return [
        { ...source.nameRange(last), ...(mention.blocks[0]?.type === "terraform" && { declaration: true }) },
      ];
    }),
  );
}

export function distinct<Range extends Occurrence>(ranges: readonly Range[]): Range[] {
  return [...new Map(ranges.map((range) => [`${range.start}:${range.file}`, range])).values()];
}

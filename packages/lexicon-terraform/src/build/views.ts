import type { Declaration } from "../module/module.js";
import { repetitionOf } from "../scope/instances.js";
import { hasSecretKey } from "../scope/references.js";
import type { Bindings, ModuleScope } from "../scope/scope.js";

/** One of the places in which a declaration's expressions have a value. */
export interface View {
  readonly scope: ModuleScope;
  readonly bindings: Bindings;
}

/** Every instance of a declaration. One that has none is still shown, through a stand-in. */
export function viewsOf(scopes: readonly ModuleScope[], declaration: Declaration): View[] {
  const views = scopes.flatMap((scope) =>
    scope.instances(declaration).map(({ bindings }) => ({ scope, bindings })),
  );
  return views.length > 0
    ? views
    : scopes.map((scope) => ({ scope, bindings: scope.anyInstance(declaration).bindings }));
}

/** Every instance of a called module, or a stand-in if there is none. */
export function calledScopes(callers: readonly ModuleScope[], call: string): ModuleScope[] {
  const scopes = callers.flatMap((scope) => scope.children(call));
  return scopes.length > 0 ? scopes : callers.flatMap((scope) => scope.anyChild(call) ?? []);
}

/** The keys of a repeated declaration, if they are known, no secret, and the same in each module instance. */
export function instanceKeys(
  scopes: readonly ModuleScope[],
  declaration: Declaration,
): (string | number)[] | undefined {
  const repetition = repetitionOf(declaration);
  const written = repetition && declaration.body.attributes.get(repetition);
  if (!written) return undefined;
  let keys: (string | number)[] | undefined;
  for (const scope of scopes) {
    const instances = scope.instances(declaration);
    if (instances.some((each) => each.unknown !== undefined || hasSecretKey(each))) return undefined;
    // A number of instances gives a sensitive count away.
    if (repetition === "count" && scope.evaluate({ file: written.file, node: written.node.value }).sensitive)
      return undefined;
    const own = instances.flatMap(({ key }) => key ?? []);
    if (keys && (keys.length !== own.length || keys.some((key, index) => key !== own[index])))
      return undefined;
    keys = own;
  }
  return keys;
}

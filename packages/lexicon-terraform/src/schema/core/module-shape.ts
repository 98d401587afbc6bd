import { types } from "@chant/hcl";
import type { FileView } from "../../editor/view.js";
import type { Declaration, Resource } from "../../module/module.js";
import { resourceSchema } from "../resolve.js";
import type { TypeMode } from "../schema.js";
import { type Names, shapeOfExpression } from "./expression-shape.js";
import { coreOf, derived } from "./memo.js";
import { describe } from "./merge.js";
import {
  collectionOf,
  eitherOf,
  type Member,
  memberOf,
  type Shape,
  shapeOfBody,
  shapeOfType,
} from "./shape.js";

/** Enough for any honest chain of locals, and few enough to fit the stack. */
const MAX_STEPS = 1000;

/** A name, with what it leads to. */
export interface Entry {
  readonly member: Member;
  shape(): Shape | undefined;
}

/** A fixed set of names. Where two are alike, the last wins. */
export function namespace(entries: readonly Entry[], complete: boolean): Shape {
  const byName = new Map(entries.map((entry) => [entry.member.name, entry]));
  return {
    complete,
    declared: true,
    members: () => [...byName.values()].map(({ member }) => member),
    step: (key) => (typeof key === "string" ? byName.get(key)?.shape() : undefined),
  };
}

export function plain(name: string, type: "string" | "number" | "bool", description: string): Entry {
  return {
    member: { name, kind: "attribute", type: types[type], description },
    shape: () => shapeOfType(types[type]),
  };
}

export function group(name: string, description: string, shape: () => Shape | undefined): Entry {
  return { member: { name, kind: "namespace", description }, shape };
}

/** Whether every declaration of a file's module is known. Terragrunt may write more. */
function isWhole(view: FileView): boolean {
  const generated = (): boolean =>
    view.uses().some(({ root, path }) => path.length === 0 && root.terragrunt?.generated.length);
  return view.module.complete && !derived(view, view, isWhole, generated);
}

function newAllowance(): () => boolean {
  let steps = 0;
  return () => steps++ < MAX_STEPS;
}

/** The names that a module offers everywhere in it. */
export function moduleScope(
  view: FileView,
  spend = newAllowance(),
): { entries: Entry[]; names: Names; complete: boolean } {
  const { module } = view;
  const complete = isWhole(view);
  const names: Names = {
    find: (name) => entries.findLast(({ member }) => member.name === name)?.shape(),
    spend,
  };
  const declared = <T>(
    items: ReadonlyMap<string, T>,
    member: (name: string, item: T) => Member,
    shape: (item: T) => Shape | undefined,
  ): Shape => ({
    complete,
    declared: true,
    members: () => [...items].map(([name, item]) => member(name, item)),
    step(key) {
      const item = items.get(String(key));
      return item && shape(item);
    },
  });
  const typesOf = (mode: TypeMode): Entry[] =>
    [...(resourcesByType(view).get(mode) ?? [])].map(([type, resources]) => ({
      member: { name: type, kind: "type" },
      shape: () =>
        declared(
          resources,
          (name) => ({ name, kind: "resource" }),
          (resource) => repeated(resource, instanceShape(view, resource)),
        ),
    }));
  const engine = (): Shape =>
    namespace(
      [
        plain("workspace", "string", "The name of the current workspace."),
        ...(hasEphemeral
          ? [plain("applying", "bool", "True during an apply, and false during a plan.")]
          : []),
      ],
      coreOf(view).exact,
    );
  const hasEphemeral = coreOf(view).file.blocks.has("ephemeral");
  const entries: Entry[] = [
    ...typesOf("managed"),
    group("var", "The module's variables.", () =>
      declared(
        module.variables,
        (name, variable) => memberOf(name, "variable", describe(variable)),
        (variable) => valueShape(variable, "default", names),
      ),
    ),
    group("local", "The module's locals.", () =>
      declared(
        module.locals,
        (name) => ({ name, kind: "local" }),
        ({ node }) => shapeOfExpression(node.value, names),
      ),
    ),
    group("module", "The outputs of the modules that it calls.", () =>
      declared(
        module.calls,
        (name) => ({ name, kind: "module" }),
        (call) => repeated(call, outputsShape(view, call.name, names)),
      ),
    ),
    group("data", "The module's data sources.", () => namespace(typesOf("data"), complete)),
    group("resource", "The module's resources, for a type whose name is reserved.", () =>
      namespace(typesOf("managed"), complete),
    ),
    group("path", "Paths of the file system.", () =>
      namespace(
        [
          plain("module", "string", "The folder of this module."),
          plain("root", "string", "The folder of the root module."),
          plain("cwd", "string", "The absolute path of the folder in which the engine was started."),
        ],
        true,
      ),
    ),
    group("terraform", "Facts about this run.", engine),
  ];
  if (view.engine === "opentofu") entries.push(group("tofu", "Facts about this run.", engine));
  if (hasEphemeral || resourcesByType(view).has("ephemeral")) {
    entries.push(
      group("ephemeral", "The module's ephemeral resources.", () =>
        namespace(typesOf("ephemeral"), complete),
      ),
    );
  }
  return { entries, names, complete };
}

function resourcesByType(view: FileView): Map<TypeMode, Map<string, Map<string, Resource>>> {
  return derived(view, view.module, resourcesByType, () => {
    const modes = new Map<TypeMode, Map<string, Map<string, Resource>>>();
    for (const resource of view.module.resources.values()) {
      const byType = modes.get(resource.mode) ?? new Map<string, Map<string, Resource>>();
      modes.set(resource.mode, byType);
      byType.set(resource.type, (byType.get(resource.type) ?? new Map()).set(resource.name, resource));
    }
    return modes;
  });
}

/** One instance of a resource. */
export function instanceShape(view: FileView, resource: Resource): Shape | undefined {
  const schema = resourceSchema(view, resource);
  return schema.status === "unavailable" ? undefined : shapeOfBody(schema.body, schema.status === "found");
}

function repeated({ body }: Declaration, instance: Shape | undefined): Shape | undefined {
  const indexed = (["count", "for_each"] as const).find((name) => body.attributes.has(name));
  if (!indexed) return instance;
  return {
    ...collectionOf(() => instance),
    indexed,
    step: (key) =>
      indexed === "count" && typeof key === "string" && !/^\d+$/.test(key) ? undefined : instance,
  };
}

/** By the declared type. Without one, what is written is only a hint: a caller may give anything. */
function valueShape(declaration: Declaration, argument: string, names: Names): Shape | undefined {
  const value = declaration.body.attributes.get(argument)?.node.value;
  const { type, sensitive } = describe(declaration);
  const flag = declaration.body.attributes.get("ephemeral")?.node.value;
  const ephemeral = flag && !(flag.kind === "literal" && !flag.value);
  // The keys of a hidden value are part of it.
  if (sensitive || ephemeral) return shapeOfType(type);
  return shapeOfType(type) ?? (value && eitherOf([shapeOfExpression(value, names)]));
}

function outputsShape(view: FileView, name: string, { spend }: Names): Shape {
  const called = view.calledModule(name);
  if (!called) {
    const outputs = view.publishedModule(name)?.outputs ?? [];
    const members = (): Member[] => [...outputs].map(([each, output]) => memberOf(each, "output", output));
    const published: Shape = {
      complete: false,
      members,
      step: (key) => (typeof key === "string" ? undefined : published),
    };
    return published;
  }
  const shape: Shape = {
    complete: called.complete,
    members: () => [...called.outputs].map(([each, output]) => memberOf(each, "output", describe(output))),
    step(key) {
      if (typeof key !== "string") return eitherOf([shape]);
      const output = called.outputs.get(key);
      if (!output) return undefined;
      const inner = view.session.view(output.file.path);
      const find = (each: string): Shape | undefined => inner && moduleScope(inner, spend).names.find(each);
      return valueShape(output, "value", { find, spend });
    },
  };
  return shape;
}

import { NAME, NAME_RULE, SYSTEM } from "./source.js";
import { cleanPath } from "./subdir.js";

/** How folders map to a registry's addresses. */
export interface PlaceOptions {
  /** For a folder that is under none of `namespaces`. */
  readonly namespace?: string | undefined;
  /** Namespaces by folder. The longest folder that holds the module wins. */
  readonly namespaces?: Readonly<Record<string, string>> | undefined;
  /** The default is `generic`. */
  readonly system?: string | undefined;
  /** The key prefix of the store. */
  readonly prefix?: string | undefined;
}

/** A folder's place in a registry. */
export interface Placement {
  /** The folder, normalised. */
  readonly dir: string;
  readonly namespace: string;
  readonly name: string;
  readonly system: string;
  /** The folder of its objects in the store, with no slash at either end. */
  readonly key: string;
}

/** Why a folder has no place. */
export interface PlaceError {
  readonly code:
    | "invalid-folder"
    | "missing-namespace"
    | "invalid-namespace"
    | "invalid-name"
    | "invalid-system"
    | "invalid-prefix"
    | "address-collision";
  readonly dir: string;
  readonly message: string;
  readonly hint: string;
}

/** A place, or why there is none. */
export type PlaceResult =
  { readonly ok: true; readonly value: Placement } | { readonly ok: false; readonly error: PlaceError };

/** Gives a project-relative folder its address. Its name is the folder's last segment. */
export function placeModule(folder: string, options: PlaceOptions = {}): PlaceResult {
  const dir = normalize(folder);
  const refuse = (code: PlaceError["code"], message: string, hint: string): PlaceResult => ({
    ok: false,
    error: { code, dir, message, hint },
  });
  if (dir === "." || /^(?:\/|\.\.(?:\/|$)|[A-Za-z]:\/)/.test(dir)) {
    const message = `${dir} is not a folder below the top of the project, so it gives no module name.`;
    return refuse("invalid-folder", message, "Name a folder such as modules/network.");
  }
  const namespace = namespaceOf(dir, options);
  const name = dir.slice(dir.lastIndexOf("/") + 1);
  const system = options.system ?? "generic";
  const prefix = (options.prefix ?? "").split("/").filter(Boolean);
  if (namespace === undefined) {
    const hint = "Set registry.namespace, or add a folder that holds it to registry.namespaces.";
    return refuse("missing-namespace", `${dir} has no namespace.`, hint);
  }
  if (!NAME.test(namespace)) {
    const message = `The namespace of ${dir}, ${JSON.stringify(namespace)}, is not valid.`;
    return refuse("invalid-namespace", message, `Use ${NAME_RULE}.`);
  }
  if (!NAME.test(name)) {
    const message = `The folder name of ${dir} is not a valid module name.`;
    return refuse("invalid-name", message, `Rename it to ${NAME_RULE}.`);
  }
  if (!SYSTEM.test(system)) {
    const message = `The system ${JSON.stringify(system)} is not valid.`;
    return refuse("invalid-system", message, "Use 1 to 64 lower-case letters and digits.");
  }
  if (prefix.some((part) => !/^[\w.~-]+$/.test(part) || /^\.\.?$/.test(part))) {
    const message = `The key prefix ${JSON.stringify(options.prefix)} is not valid.`;
    return refuse("invalid-prefix", message, "Use folder names of letters, digits, dots, - and _.");
  }
  const key = [...prefix, "v1", "modules", namespace, name, system].join("/");
  return { ok: true, value: { dir, namespace, name, system, key } };
}

/**
 * Places several folders, in the order given. Folders that share an address are all refused, even when
 * only case tells them apart, since some file systems would then mix their files.
 */
export function placeModules(
  folders: Iterable<string>,
  options: PlaceOptions = {},
): { readonly placed: readonly Placement[]; readonly errors: readonly PlaceError[] } {
  const errors: PlaceError[] = [];
  const byKey = new Map<string, Placement[]>();
  for (const dir of new Set([...folders].map(normalize))) {
    const result = placeModule(dir, options);
    if (result.ok) {
      const key = result.value.key.toLowerCase();
      byKey.set(key, [...(byKey.get(key) ?? []), result.value]);
    } else errors.push(result.error);
  }
  const placed: Placement[] = [];
  for (const group of byKey.values()) {
    for (const place of group) {
      const other = group.find((each) => each !== place);
      if (other) errors.push(collision(place, other));
      else placed.push(place);
    }
  }
  return { placed, errors };
}

function collision({ dir, namespace, name, system, key }: Placement, other: Placement): PlaceError {
  const which = key === other.key ? "the address of" : "which differs only in case from the address of";
  return {
    code: "address-collision",
    dir,
    message: `${dir} would be ${namespace}/${name}/${system}, ${which} ${other.dir}.`,
    hint: "Rename one folder, or give it another namespace in registry.namespaces.",
  };
}

function namespaceOf(dir: string, { namespace, namespaces = {} }: PlaceOptions): string | undefined {
  let best = { length: -1, namespace };
  for (const [written, each] of Object.entries(namespaces)) {
    const folder = normalize(written);
    const start = folder === "." ? "" : `${folder}/`;
    if (`${dir}/`.startsWith(start) && start.length > best.length)
      best = { length: start.length, namespace: each };
  }
  return best.namespace;
}

function normalize(folder: string): string {
  return cleanPath(folder.replaceAll("\\", "/"));
}

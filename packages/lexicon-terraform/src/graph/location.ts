import { posix } from "node:path";
import { entriesOf, itemsOf, textOf } from "../terragrunt/partial.js";
import { ANY, concat, exact, overlap, type Pattern, show } from "./pattern.js";
import type { Settings } from "./settings.js";

/** Where a state is kept, as far as that is known. Only `label` is safe to show. */
export interface StateLocation {
  /** The backend's type, with `cloud` for `remote` too. Undefined when it is not known. */
  readonly backend: string | undefined;
  /** What holds the state, such as a bucket. Each type has its own parts. */
  readonly container: readonly Pattern[];
  /** Its name in the container. There are two when the workspace may or may not be the default one. */
  readonly names: readonly Pattern[];
  /** The service's address, which is compared only when both sides give it. */
  readonly host?: string | undefined;
  /** Of a root that picks its cloud workspaces by tags. */
  readonly tags?: readonly string[];
  /** As in `s3 bucket/key`, with `*` for what is not known. It holds no secret. */
  readonly label: string;
}

/** What a location depends on, beside the backend's arguments. */
interface Whereabouts {
  /** The project's absolute path. */
  readonly top: string;
  /** Where the engine runs, from the project. */
  readonly dir: string;
  readonly workspace: Pattern;
}

interface Layout extends Pick<StateLocation, "container" | "host" | "tags"> {
  /** The name of the default workspace's state. */
  readonly plain?: Pattern;
  /** The name of another workspace's state. */
  readonly named?: Pattern;
  /** The arguments may hold credentials. */
  readonly hidden?: true;
}

type Describe = (settings: Settings, where: Whereabouts) => Layout;

const cloud: Describe = (settings, { workspace }) => {
  const prefix = settings.text("workspaces", "prefix");
  const name = settings.text("workspaces", "name");
  const tags = settings.value("workspaces", "tags");
  // There is no default workspace to fall back on here, so the user picks one.
  const picked = exact(workspace) === "default" ? ANY : workspace;
  const named = name ?? concat(prefix ?? "", picked);
  const words = tags && ("entries" in tags ? [...entriesOf(tags).values()] : itemsOf(tags));
  return {
    container: [lowerCase(settings.text("organization") ?? ANY)],
    host: exact(settings.text("hostname") ?? ANY),
    plain: lowerCase(named),
    ...(words && !name && { tags: words.flatMap((word) => textOf(word) ?? []) }),
  };
};

const LAYOUTS: ReadonlyMap<string, Describe> = new Map(
  Object.entries<Describe>({
    local: (settings, where) => ({
      container: [],
      plain: localPath(where, settings.text("path") ?? ["terraform.tfstate"]),
      named: localPath(
        where,
        concat(
          settings.text("workspace_dir") ?? "terraform.tfstate.d",
          "/",
          where.workspace,
          "/terraform.tfstate",
        ),
      ),
    }),
    s3: (settings, { workspace }) => {
      const key = settings.text("key") ?? ANY;
      const prefix = settings.text("workspace_key_prefix") ?? "env:";
      return {
        container: [settings.text("bucket") ?? ANY],
        plain: key,
        named: concat(prefix, "/", workspace, "/", key),
      };
    },
    gcs: (settings, { workspace }) => {
      const bucket = settings.text("bucket");
      // A block with no bucket is filled in at init, and so may its prefix be.
      const prefix = settings.text("prefix") ?? (bucket ? undefined : ANY);
      const folder = prefix ? concat(trimSlashes(prefix), "/") : "";
      return {
        container: [bucket ?? ANY],
        plain: concat(folder, "default.tfstate"),
        named: concat(folder, workspace, ".tfstate"),
      };
    },
    azurerm: (settings, { workspace }) => {
      const key = settings.text("key") ?? ANY;
      const container = ["storage_account_name", "container_name"].map((name) => settings.text(name) ?? ANY);
      return { container, plain: key, named: concat(key, "env:", workspace) };
    },
    consul: (settings, { workspace }) => {
      const path = settings.text("path") ?? ANY;
      const host = exact(settings.text("address") ?? ANY);
      return { container: [], host, plain: path, named: concat(path, "-env:", workspace) };
    },
    http: (settings) => ({
      container: [],
      plain: withoutUser(settings.text("address") ?? ANY),
      hidden: true,
    }),
    pg: (settings, { workspace }) => {
      const schema = settings.text("schema_name") ?? "terraform_remote_state";
      const table = settings.text("table_name") ?? "states";
      // Only the URL form can be compared: two users of one database write it alike but for their names.
      const url = exact(withoutUser(settings.text("conn_str") ?? ANY));
      return {
        container: [],
        host: url && /^postgres(?:ql)?:\/\/([^?]*)/.exec(url)?.[1],
        plain: concat(schema, "/", table, "/default"),
        named: concat(schema, "/", table, "/", workspace),
      };
    },
    kubernetes: (settings, { workspace }) => {
      const suffix = settings.text("secret_suffix") ?? ANY;
      return {
        container: [settings.text("namespace") ?? ["default"]],
        plain: concat("tfstate-default-", suffix),
        named: concat("tfstate-", workspace, "-", suffix),
      };
    },
    cloud,
    remote: cloud,
  }),
);

/** Whether chant knows where a type of backend keeps its states. */
export function isKnownBackend(type: string): boolean {
  return LAYOUTS.has(type);
}

/** Where a backend keeps the state of a workspace. */
export function locate(type: string | undefined, settings: Settings, where: Whereabouts): StateLocation {
  const layout = type === undefined ? undefined : LAYOUTS.get(type)?.(settings, where);
  if (!layout) return { backend: type, container: [], names: [ANY], label: `${type ?? "*"} *` };
  const { plain, named, hidden, ...rest } = layout;
  const isDefault = overlap(where.workspace, ["default"]);
  const mayBeOther = exact(where.workspace) !== "default";
  const names = [...(plain && (isDefault || !named) ? [plain] : []), ...(named && mayBeOther ? [named] : [])];
  const path = [...rest.container, names.at(-1) ?? ANY].map(show).join("/");
  const backend = type === "remote" ? "cloud" : type;
  return {
    ...rest,
    backend,
    names,
    label: `${backend} ${hidden || settings.sensitive ? "(not shown)" : path}`,
  };
}

function localPath({ top, dir }: Whereabouts, path: Pattern): Pattern {
  const text = path.join("\0").replaceAll("\\", "/");
  // An unknown start may be absolute, or climb out of the folder.
  if (text.startsWith("\0")) return text.replace(/^.*\.\.\//s, "\0/").split("\0");
  const absolute = posix.resolve(top, dir, text.replace(/^[A-Za-z]:/, ""));
  return posix.relative(posix.resolve(top), absolute).split("\0");
}

/** The service does not tell names apart by case. */
function lowerCase(pattern: Pattern): Pattern {
  return pattern.map((piece) => piece.toLowerCase());
}

function trimSlashes(pattern: Pattern): Pattern {
  return pattern
    .join("\0")
    .replace(/^\/+|\/$/g, "")
    .split("\0");
}

function withoutUser(pattern: Pattern): Pattern {
  return pattern
    .join("\0")
    .replace(/:\/\/[^/]*@/, "://")
    .split("\0");
}

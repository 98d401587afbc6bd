import { baseName, type FileHost, isInside, joinPath, type PathChange, parentOf } from "@chant/core";

/** A change that a look at the files would have met. */
export interface Touch {
  readonly change: PathChange;
  /** The path that was looked at, when it leads to the change through a link. */
  readonly link?: string;
}

const NONE: readonly Touch[] = [];

/** The changed paths, indexed to say whether a read at head would have given something else at base. */
export class ChangeSet {
  readonly all: readonly PathChange[];
  readonly #base: FileHost;
  readonly #head: FileHost;
  readonly #byPath: ReadonlyMap<string, PathChange>;
  readonly #byFolder = new Map<string, PathChange[]>();
  readonly #files = new Map<string, readonly Touch[]>();
  readonly #trees = new Map<string, readonly (Touch & { readonly rest: string })[]>();
  #searched: ReadonlySet<string> | undefined;
  #linksChanged: boolean | undefined;

  constructor(base: FileHost, head: FileHost, changes: readonly PathChange[]) {
    this.all = changes;
    this.#base = base;
    this.#head = head;
    this.#byPath = new Map(changes.map((change) => [change.path, change]));
    for (const change of changes) {
      const siblings = this.#byFolder.get(parentOf(change.path));
      if (siblings) siblings.push(change);
      else this.#byFolder.set(parentOf(change.path), [change]);
    }
  }

  /** The changes directly in a folder. Links are not followed. */
  childrenOf(dir: string): readonly PathChange[] {
    return this.#byFolder.get(dir) ?? [];
  }

  /** The change to a path, or to a link or submodule that stands for a folder above it. */
  written(path: string): PathChange | undefined {
    for (let at = path; at !== "." && at !== "/"; at = parentOf(at)) {
      const change = this.#byPath.get(at);
      if (change) return change;
    }
    return undefined;
  }

  /** What changed at a path, at any link on the way to it, or at its target. */
  at(path: string): readonly Touch[] {
    let touches = this.#files.get(path);
    if (!touches) {
      touches = this.#follow(path);
      this.#files.set(path, touches);
    }
    return touches;
  }

  /** What changed below a folder, through links too. `matches` is given paths from the folder. */
  below(dir: string, matches: (rest: string) => boolean): Touch[] {
    let tree = this.#trees.get(dir);
    if (!tree) {
      tree = this.#tree(dir, "", new Set());
      this.#trees.set(dir, tree);
    }
    // A submodule or a linked folder stands for files whose names are not among the changes.
    const found = tree.filter(({ rest }) => matches(rest) || this.#standsForFolder(joinPath(dir, rest)));
    return [...this.at(dir), ...found];
  }

  /** Whether any change is to a link, a submodule, or a path behind one. */
  get linksChanged(): boolean {
    this.#linksChanged ??= this.all.some(
      ({ path, status }) =>
        (status !== "added" && !isPlainFile(this.#base, path)) ||
        (status !== "deleted" && !isPlainFile(this.#head, path)),
    );
    return this.#linksChanged;
  }

  #follow(path: string): readonly Touch[] {
    const own = this.written(path);
    if (own) return [{ change: own }];
    const now = realOf(this.#head, path);
    if (now === path) return NONE;
    const before = realOf(this.#base, path);
    const change =
      (now === undefined ? undefined : this.written(now)) ??
      (before === undefined ? undefined : this.written(before));
    if (change) return [{ change, link: path }];
    // Both ends stayed, so a link between them was pointed elsewhere.
    if (now === before || !this.linksChanged) return NONE;
    const leadsThere = (host: FileHost, link: string, end: string | undefined): boolean => {
      const target = realOf(host, link);
      return target !== undefined && target !== link && end !== undefined && isInside(target, end);
    };
    return this.all
      .filter((each) => leadsThere(this.#head, each.path, now) || leadsThere(this.#base, each.path, before))
      .map((each) => ({ change: each, link: path }));
  }

  #tree(dir: string, from: string, seen: Set<string>): (Touch & { rest: string })[] {
    const real = realOf(this.#head, dir) ?? realOf(this.#base, dir) ?? dir;
    const restOf = (path: string): string => from + (real === "." ? path : path.slice(real.length + 1));
    const found: (Touch & { rest: string })[] = this.all
      .filter(({ path }) => path !== real && isInside(real, path))
      .map((change) => ({ change, rest: restOf(change.path), ...(real !== dir && { link: dir }) }));
    // Folders may link to each other, so each is searched for links once.
    if (seen.has(real)) return found;
    seen.add(real);
    const pending = [real];
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      const listing = this.#head.list(at);
      for (const { name, kind, link } of listing.ok ? listing.value : []) {
        const path = joinPath(at, name);
        if (!link) {
          if (kind === "directory" && this.#isSearched(path)) pending.push(path);
          continue;
        }
        for (const touch of this.at(path)) found.push({ ...touch, rest: restOf(path) });
        if (kind === "file") continue;
        for (const each of this.#tree(path, `${restOf(path)}/`, seen)) found.push(each);
      }
    }
    return found;
  }

  /** Folders that git ignores hold no link of the repository, and may be huge. */
  #isSearched(dir: string): boolean {
    if (!this.#searched) {
      const folders = new Set<string>(["."]);
      for (const path of this.#head.search().paths) {
        for (let at = parentOf(path); !folders.has(at); at = parentOf(at)) folders.add(at);
      }
      this.#searched = folders;
    }
    return this.#searched.has(dir) || (dir.startsWith("../") && !baseName(dir).startsWith("."));
  }

  #standsForFolder(path: string): boolean {
    return [this.#head, this.#base].some((host) => {
      const kind = host.stat(path);
      return kind.ok ? kind.value === "directory" : kind.problem === "unreadable";
    });
  }
}

/** The path with its links resolved, if something is there. */
export function realOf(host: FileHost, path: string): string | undefined {
  const real = host.realPath(path);
  return real.ok ? real.value : undefined;
}

function isPlainFile(host: FileHost, path: string): boolean {
  const kind = host.stat(path);
  return kind.ok && kind.value === "file" && realOf(host, path) === path;
}

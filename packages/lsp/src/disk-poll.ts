import { readdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type FileEvent, type FileHost, isInside, joinPath, parentOf } from "@chant/core";

interface Look {
  /** Empty when nothing is there. */
  readonly stamp: string;
  /** Of a folder: its names, each with whether it is a folder too. */
  readonly names?: ReadonlyMap<string, boolean>;
}

/** Bounds the pause of one poll. In a larger project the older looks take turns. */
const LOOKS_PER_POLL = 1000;

/** What tells one version of a file or folder from the next. Empty when nothing is there. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.isDirectory() ? "d" : "f"} ${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
  } catch {
    return "";
  }
}

/**
 * Finds changes to what a host was asked for, misses and listings included. Many editors watch no files,
 * and no glob covers every file that a configuration can read.
 */
export class DiskPoll {
  readonly #root: string;
  readonly #matters: (path: string) => boolean;
  readonly #looks = new Map<string, Look>();
  readonly #order: string[] = [];
  #next = 0;

  /** `matters` picks the new files that are worth an event although nothing has asked for them. */
  constructor(root: string, matters: (path: string) => boolean) {
    this.#root = root;
    this.#matters = matters;
  }

  /** The same host, with each look noted before it is made. */
  over(host: FileHost): FileHost {
    const noting =
      <T>(look: (path: string) => T) =>
      (path: string): T => {
        this.note(path);
        return look(path);
      };
    const { readText, readBytes, list, stat } = host;
    return {
      ...host,
      readText: noting(readText),
      readBytes: noting(readBytes),
      list: noting(list),
      stat: noting(stat),
    };
  }

  note(path: string): void {
    if (this.#looks.has(path)) return;
    this.#looks.set(path, this.#look(path));
    this.#order.push(path);
    if (path !== "." && isInside(".", path)) this.note(parentOf(path));
  }

  /** Takes a path as it is now, once its change is known some other way. */
  settle(path: string): void {
    const known = this.#looks.get(path);
    if (known && !known.names) this.#looks.set(path, this.#look(path));
  }

  poll(): FileEvent[] {
    const events = new Map<string, FileEvent["kind"]>();
    // The first looks are the config and what the first buffer needs, so they are never kept waiting.
    const turn = this.#order.slice(0, LOOKS_PER_POLL / 4);
    for (let left = Math.min(LOOKS_PER_POLL, this.#order.length); left > 0; left--) {
      turn.push(this.#order[this.#next++ % this.#order.length] ?? ".");
    }
    for (const path of new Set(turn)) {
      const before = this.#looks.get(path);
      if (!before || stampOf(resolve(this.#root, path)) === before.stamp) continue;
      const now = this.#look(path);
      this.#looks.set(path, now);
      if (!before.names || !now.names) {
        events.set(path, before.stamp === "" ? "created" : now.stamp === "" ? "deleted" : "changed");
      }
      for (const [kind, from, to] of [["created", now, before] as const, ["deleted", before, now] as const]) {
        for (const [name, folder] of from.names ?? []) {
          const entry = joinPath(path, name);
          if (!to.names?.has(name) && (folder || this.#matters(entry))) events.set(entry, kind);
        }
      }
    }
    for (const path of events.keys()) this.settle(path);
    return [...events].map(([path, kind]) => ({ path, kind }));
  }

  #look(path: string): Look {
    const absolute = resolve(this.#root, path);
    const stamp = stampOf(absolute);
    if (!stamp.startsWith("d")) return { stamp };
    try {
      const entries = readdirSync(absolute, { withFileTypes: true });
      return { stamp, names: new Map(entries.map((each) => [each.name, each.isDirectory()])) };
    } catch {
      return { stamp };
    }
  }
}

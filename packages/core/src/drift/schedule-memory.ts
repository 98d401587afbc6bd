import { readFileSync } from "node:fs";
import { freemem, totalmem } from "node:os";

/** Gives a file's text, or nothing if it cannot be read. */
type ReadText = (path: string) => string | undefined;

const CGROUPS = [
  {
    entry: /^0::(.*)$/m,
    mount: "/sys/fs/cgroup",
    limit: "memory.max",
    usage: "memory.current",
    cache: /^(?:in)?active_file (\d+)$/gm,
  },
  {
    entry: /^\d+:(?:[^:\n]*,)?memory(?:,[^:\n]*)?:(.*)$/m,
    mount: "/sys/fs/cgroup/memory",
    limit: "memory.limit_in_bytes",
    usage: "memory.usage_in_bytes",
    cache: /^total_(?:in)?active_file (\d+)$/gm,
  },
] as const;

/** How many more bytes this process and its children can take. */
export function availableMemory(): number {
  // macOS counts its file cache as used.
  if (process.platform === "darwin") return Math.max(freemem(), totalmem() / 2);
  return Math.min(freemem(), cgroupRoom(readText));
}

/**
 * The room under the tightest limit of this process's cgroup and those above it. Node's own figure counts
 * the file cache as used, and a checkout or a provider download fills that.
 */
export function cgroupRoom(read: ReadText): number {
  const own = read("/proc/self/cgroup") ?? "";
  let room = Number.POSITIVE_INFINITY;
  for (const { entry, mount, limit, usage, cache } of CGROUPS) {
    const segments = entry.exec(own)?.[1]?.split("/").filter(Boolean) ?? [];
    for (let depth = 0; depth <= segments.length; depth++) {
      const dir = [mount, ...segments.slice(0, depth)].join("/");
      const most = Number.parseInt(read(`${dir}/${limit}`) ?? "", 10);
      if (Number.isNaN(most)) continue;
      let used = Number(read(`${dir}/${usage}`)) || 0;
      for (const [, bytes] of (read(`${dir}/memory.stat`) ?? "").matchAll(cache)) used -= Number(bytes);
      room = Math.min(room, most - Math.max(0, used));
    }
  }
  return Math.max(0, room);
}

function readText(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

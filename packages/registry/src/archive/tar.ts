import { gzipSync } from "fflate";
import { Header, Pax } from "tar";

/** All that an archive records of a file. */
export interface ArchiveEntry {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly executable: boolean;
}

const BLOCK = 512;
/** Not 1970: modules zip their own files, and zip has no date before 1980. */
const MTIME = Date.UTC(2000, 0, 1);

/**
 * A gzipped tar whose bytes depend on the entries alone. Node's zlib gives other bytes on other versions and
 * processors, so fflate compresses. A change to these bytes makes every published module look changed.
 */
export function tarball(entries: readonly ArchiveEntry[]): Uint8Array {
  const sorted = [...entries].sort((a, b) => Buffer.compare(Buffer.from(a.path), Buffer.from(b.path)));
  const blocks = sorted.flatMap((entry) => [
    ...headersOf(entry),
    entry.bytes,
    new Uint8Array((BLOCK - (entry.bytes.length % BLOCK)) % BLOCK),
  ]);
  return gzipSync(Buffer.concat([...blocks, new Uint8Array(2 * BLOCK)]), { level: 6, mem: 8, mtime: 0 });
}

function headersOf({ path, bytes, executable }: ArchiveEntry): Uint8Array[] {
  // The library splits long paths by the platform's rules, so it is only given short ones.
  const short = path
    .replace(/[^ -~]/g, "_")
    .slice(0, 99)
    .replace(/\/$/, "_");
  const block = Buffer.alloc(BLOCK);
  const mode = executable ? 0o755 : 0o644;
  const mtime = new Date(MTIME);
  new Header({ path: short, type: "File", mode, uid: 0, gid: 0, size: bytes.length, mtime }).encode(block);
  if (short === path) return [block];
  const body = Buffer.from(new Pax({ path }).encodeBody());
  const extended = Buffer.alloc(BLOCK * (1 + Math.ceil(body.length / BLOCK)));
  new Header({ path: "PaxHeader", type: "ExtendedHeader", mode: 0o644, size: body.length, mtime }).encode(
    extended,
  );
  body.copy(extended, BLOCK);
  return [extended, block];
}

/** Why a look at the files gave nothing. Only `missing` means that nothing is there. */
export interface FileProblem {
  readonly ok: false;
  readonly problem: "missing" | "unreadable" | "too-large" | "not-text";
  /** Completes the sentence "PATH …", as in "is larger than 32 MiB". */
  readonly message: string;
}

/** What a look at the files gave. */
export type FileResult<T> = { readonly ok: true; readonly value: T } | FileProblem;

/** One name in a directory. A link has the kind of its target, and `other` if that is missing. */
export interface DirectoryEntry {
  readonly name: string;
  readonly kind: "file" | "directory" | "other";
  readonly link: boolean;
}

/**
 * A read-only view of files: the disk, memory or a git revision. Paths are normalised POSIX paths,
 * relative to the project, whose own folder is `.`. Links are followed. No method throws.
 */
export interface FileHost {
  /** The absolute path that the project has on disk, or would have. */
  readonly root: string;
  /** A file's UTF-8 text. A byte-order mark is kept, so offsets match the file. */
  readText(path: string): FileResult<string>;
  /** A file's bytes. */
  readBytes(path: string): FileResult<Uint8Array>;
  /** One level of a directory, sorted by bytes, git-ignored names included. */
  list(dir: string): FileResult<readonly DirectoryEntry[]>;
  /** What is at a path. */
  stat(path: string): FileResult<DirectoryEntry["kind"]>;
  /** The path with every link resolved. It starts with `../` when that leaves the project. */
  realPath(path: string): FileResult<string>;
  /** Every file and link that git does not ignore, sorted. Linked folders are not entered. */
  search(): FileSearch;
}

/** The files of a project. */
export interface FileSearch {
  readonly paths: readonly string[];
  /** Folders that could not be looked into. */
  readonly unreadable: readonly string[];
}

/** The largest file that a host reads. */
export const MAX_FILE_BYTES: number = 32 * 1024 * 1024;

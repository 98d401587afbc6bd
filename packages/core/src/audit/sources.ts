import { LineIndex } from "../diagnostics/line-index.js";
import type { FileHost } from "../files/host.js";

const MOST_KEPT = 64;

/** Gives a file's lines, or undefined if it is not text. */
export type Sources = (file: string) => LineIndex | undefined;

/** Keeps the last few files, since findings come in runs and a repository may not fit in memory. */
export function sourcesOf(host: FileHost): Sources {
  const kept = new Map<string, LineIndex | undefined>();
  return (file) => {
    if (!kept.has(file)) {
      if (kept.size >= MOST_KEPT) kept.clear();
      const text = host.readText(file);
      kept.set(file, text.ok ? new LineIndex(text.value) : undefined);
    }
    return kept.get(file);
  };
}

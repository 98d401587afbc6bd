import type { AuditCapability, FileEdit, FileHost, OpenLexicon } from "@chant/core";
import { IGNORE_WORD, REASON_PROMPT } from "@chant/core/internal";
import type { Mark } from "./marks.js";

const MARKERS = ["#", "//", ";", "--"];

/**
 * An ignore comment above a finding, or else above its block. The lexicon is asked whether each try is a
 * comment, which finds its marker, and keeps the line out of JSON and of strings with several lines.
 */
export function ignoreEdit(
  { capability, source }: OpenLexicon,
  audit: AuditCapability<unknown>,
  file: string,
  { finding }: Mark,
): FileEdit | undefined {
  const read = source.host.readText(file);
  if (!finding || !audit.comments || !read.ok) return undefined;
  const text = read.value;
  for (const offset of new Set([finding.start, finding.within?.start ?? finding.start])) {
    const start = text.slice(0, offset).lastIndexOf("\n") + 1 || (text.startsWith("\uFEFF") ? 1 : 0);
    const indent = /^[ \t]*/.exec(text.slice(start))?.[0] ?? "";
    for (const marker of MARKERS) {
      const line = `${indent}${marker} ${IGNORE_WORD} ${finding.rule}: ${REASON_PROMPT}${text.includes("\r\n") ? "\r\n" : "\n"}`;
      const host = holding(source.host, file, text.slice(0, start) + line + text.slice(start));
      const comments = audit.comments(capability.open(host, source.config, source.context), file);
      if (comments.some((each) => each.start === start + indent.length))
        return { file, start, end: start, text: line };
    }
  }
  return undefined;
}

function holding(host: FileHost, file: string, text: string): FileHost {
  return {
    root: host.root,
    readText: (path) => (path === file ? { ok: true, value: text } : host.readText(path)),
    readBytes: (path) => (path === file ? { ok: true, value: Buffer.from(text) } : host.readBytes(path)),
    list: (dir) => host.list(dir),
    stat: (path) => host.stat(path),
    realPath: (path) => host.realPath(path),
    search: () => host.search(),
  };
}

import { ChantError } from "@chant/core";

/** The lines around chant's own block. */
export const BEGIN = "<!-- BEGIN_CHANT_DOCS -->";
export const END = "<!-- END_CHANT_DOCS -->";

/** What lies between two markers. */
export interface Block {
  readonly start: number;
  readonly end: number;
}

interface Marker extends Block {
  readonly text: string;
  readonly line: number;
}

/** Finds chant's block. Markers count only on lines of their own, outside fenced code. */
export function findBlock(text: string, file: string): Block | undefined {
  const markers = markersIn(text);
  const [begin, end] = markers;
  if (!begin) return undefined;
  const stray = markers.find((marker, at) => marker.text !== [BEGIN, END][at]);
  if (end && !stray) return { start: begin.end, end: end.start };
  throw new ChantError({
    code: "docs-markers",
    message: stray ? `${stray.text} is out of place.` : `${BEGIN} has no ${END} after it.`,
    hint: `Keep one ${BEGIN} line, and one ${END} line below it.`,
    file,
    line: (stray ?? begin).line,
  });
}

function markersIn(text: string): Marker[] {
  const markers: Marker[] = [];
  let fence: { readonly mark: string; readonly before: number } | undefined;
  let start = text.startsWith("\uFEFF") ? 1 : 0;
  const lines = text.slice(start).split(/(?<=\n|\r(?!\n))/);
  for (const [at, whole] of lines.entries()) {
    const line = whole.trim();
    const mark = /^(?:`{3,}(?!.*`)|~{3,})/.exec(line)?.[0];
    if (line === BEGIN || line === END)
      markers.push({ text: line, line: at + 1, start, end: start + whole.length });
    else if (mark && !fence) fence = { mark, before: markers.length };
    else if (fence && mark === line && mark.startsWith(fence.mark)) {
      // Only a fence that closes hides markers, or a block added after an open one would never be found.
      markers.length = fence.before;
      fence = undefined;
    }
    start += whole.length;
  }
  return markers;
}

/** The text with `markdown` in its block, which is added at the end if there is none. No other byte changes. */
export function inject(text: string, markdown: string, file: string): string {
  const block = findBlock(text, file);
  // A block follows its own first line. Elsewhere, a lone CR counts only in a file with no LF.
  const sample = block ? text.slice(block.start - 2, block.start) : text;
  const eol = /\r?\n/.exec(sample)?.[0] ?? (sample.includes("\r") ? "\r" : "\n");
  const content = `\n${markdown}\n\n`.replaceAll("\n", eol);
  if (block) {
    const same = unpadded(text.slice(block.start, block.end)) === unpadded(content);
    return same ? text : text.slice(0, block.start) + content + text.slice(block.end);
  }
  const last = eol.slice(-1);
  const blank = text === "" || text === "\uFEFF" || text.endsWith(last + eol);
  const gap = blank ? "" : text.endsWith(last) ? eol : eol + eol;
  return text + gap + BEGIN + eol + content + END + eol;
}

/** Formatters align tables, and undoing that on every run would be a fight. */
function unpadded(markdown: string): string {
  const cells = (line: string): string[] => line.split(/(?<!\\)\|/).map((cell) => cell.trim());
  return markdown
    .split(/[\r\n]/)
    .filter((line) => line.trim() !== "")
    .map((line) => cells(/^[\s|-]+$/.test(line) ? line.replace(/-+/g, "-") : line).join("|"))
    .join("\n");
}

import { diffArrays } from "diff";
import { count } from "../style.js";
import { type Content, html, type Markup } from "./markup.js";

const WORDS = /[\p{L}\p{M}\d_]+|./gsu;
const CONTEXT = 3;
const MOST_CHANGED_LINES = 300;

/** Two texts line by line, with long runs of equal lines left out. */
export function lineDiff(before: readonly string[], after: readonly string[]): Markup {
  // The search is quadratic in the number of edits, so very different texts are shown whole.
  const runs = diffArrays([...before], [...after], { maxEditLength: 400 }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const rows = runs.map(({ value: lines, added, removed }, at): Content => {
    if (!added && !removed) {
      const [head, tail] = [at === 0 ? 0 : CONTEXT, at === runs.length - 1 ? 0 : CONTEXT];
      const hidden = lines.length - head - tail;
      if (hidden <= CONTEXT) return lines.map(same);
      return [
        lines.slice(0, head).map(same),
        gap(count(hidden, "unchanged line")),
        lines.slice(head + hidden).map(same),
      ];
    }
    const other = runs[removed ? at + 1 : at - 1];
    const paired = (other?.added || other?.removed) && other.value.length === lines.length;
    const more = lines.length - MOST_CHANGED_LINES;
    return [
      lines.slice(0, MOST_CHANGED_LINES).map((line, row) => {
        const text = marked(line, paired ? other.value[row] : undefined);
        return added
          ? html`<ins class="line"><b>+</b><span>${text}</span></ins>`
          : html`<del class="line"><b>−</b><span>${text}</span></del>`;
      }),
      more > 0 &&
        gap(`${count(more, added ? "more added line" : "more removed line")}; --format json has them all`),
    ];
  });
  return html`<div class="lines">${rows}</div>`;
}

function same(line: string): Markup {
  return html`<div class="line"><b></b><span>${line}</span></div>`;
}

function gap(text: string): Markup {
  return html`<div class="gap">${text}</div>`;
}

/** Marks the words of a line that its counterpart lacks. */
function marked(line: string, other: string | undefined): Content {
  if (other === undefined) return line;
  const [own, theirs] = [line.match(WORDS) ?? [], other.match(WORDS) ?? []];
  const most = Math.min(own.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === theirs[head]) head++;
  while (head + tail < most && own.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const end = own.length - tail;
  if (head + tail === 0 || head === end) return line;
  return html`${own.slice(0, head).join("")}<mark>${own.slice(head, end).join("")}</mark>${own.slice(end).join("")}`;
}

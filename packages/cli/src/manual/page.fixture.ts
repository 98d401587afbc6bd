import MarkdownIt from "markdown-it";

/** Some text of a page, and the line on which it starts. */
export interface Piece {
  readonly line: number;
  readonly text: string;
}

/** What a Markdown page holds that can be checked. */
export interface Page {
  /** From the top of the checkout. */
  readonly path: string;
  readonly blocks: readonly (Piece & { readonly language: string })[];
  readonly spans: readonly Piece[];
  readonly links: readonly Piece[];
  readonly anchors: ReadonlySet<string>;
}

export function parsePage(path: string, text: string): Page {
  const blocks: (Piece & { language: string })[] = [];
  const spans: Piece[] = [];
  const links: Piece[] = [];
  const anchors = new Set<string>();
  const tokens = new MarkdownIt().parse(text, {});
  let line = 1;
  for (const [at, token] of tokens.entries()) {
    // A table's cells have no place of their own, and take that of their row.
    if (token.map) line = token.map[0] + 1;
    if (token.type === "fence")
      blocks.push({ line: line + 1, text: token.content, language: token.info.trim() });
    const children = token.children ?? [];
    if (tokens[at - 1]?.type === "heading_open")
      anchors.add(anchorOf(children.map((child) => child.content).join(""), anchors));
    for (const child of children) {
      if (child.type === "code_inline") spans.push({ line, text: child.content });
      const target = child.attrGet("href") ?? child.attrGet("src");
      if (target !== null) links.push({ line, text: decodeURI(String(target)) });
    }
  }
  return { path, blocks, spans, links, anchors };
}

/** As GitHub names a heading. */
function anchorOf(heading: string, taken: ReadonlySet<string>): string {
  const plain = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
  let anchor = plain;
  for (let count = 1; taken.has(anchor); count++) anchor = `${plain}-${count}`;
  return anchor;
}

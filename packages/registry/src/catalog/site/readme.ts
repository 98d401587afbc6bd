import type { Element, ElementContent, Root, RootContent } from "hast";
import { fromHtml } from "hast-util-from-html";
import { type Schema, sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import MarkdownIt from "markdown-it";
import { codeBlock } from "./frame.js";

// Past these a README is shown as plain text: parsing HTML takes time with the square of its nesting.
const MAX_LENGTH = 1_000_000;
const MAX_TAGS = 10_000;
const MAX_DEPTH = 128;

/** Keeps a README's ids apart from the page's own. */
const ID_PREFIX = "readme-";
const WEB_LINK = /^https?:\/\//i;

const SCHEMA: Schema = {
  tagNames: (
    "a b blockquote br code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img ins kbd li ol p pre " +
    "s samp strong sub summary sup table tbody td tfoot th thead tr ul"
  ).split(" "),
  attributes: {
    a: ["href", "name", "id", "title"],
    img: ["src", "alt"],
    ol: ["start"],
    td: ["colSpan", "rowSpan"],
    th: ["colSpan", "rowSpan"],
    details: ["open"],
  },
  protocols: { href: ["http", "https", "mailto"], src: ["http", "https"] },
  clobber: ["id", "name"],
  clobberPrefix: ID_PREFIX,
  strip: ["script", "style", "template", "iframe", "object", "svg", "math", "textarea", "title"],
  required: {},
  allowComments: false,
};

/** A README as balanced HTML that runs nothing, loads nothing and stays inside its box. */
export function renderReadme(markdown: string): string {
  const tree = parse(markdown.replace(/^\uFEFF/, ""));
  if (tree === undefined) return String(codeBlock(markdown));
  const clean = sanitize(tree, SCHEMA) as Root;
  return toHtml(adaptAll(clean.children, { slugs: new Map(), headings: [] }, false));
}

function parse(markdown: string): Root | undefined {
  if (markdown.length > MAX_LENGTH || (markdown.match(/<[a-z]/gi)?.length ?? 0) > MAX_TAGS) return undefined;
  try {
    const tree = fromHtml(new MarkdownIt({ html: true, linkify: true }).render(markdown), { fragment: true });
    return deeperThan(tree, MAX_DEPTH) ? undefined : tree;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function deeperThan(node: Root | RootContent, limit: number): boolean {
  return "children" in node && (limit === 0 || node.children.some((child) => deeperThan(child, limit - 1)));
}

interface Outline {
  /** How often each heading's slug has been used. */
  readonly slugs: Map<string, number>;
  /** The levels, as written, of the headings that enclose the current place. */
  readonly headings: number[];
}

function adaptAll(nodes: readonly RootContent[], outline: Outline, inLink: boolean): ElementContent[] {
  return nodes.flatMap((node) => {
    if (node.type === "element") return adapt(node, outline, inLink);
    return node.type === "text" ? [node] : [];
  });
}

function adapt(node: Element, outline: Outline, inLink: boolean): ElementContent[] {
  const { tagName, properties } = node;
  if (tagName === "img") return [image(node, inLink)];
  if (tagName === "a") properties.href = linkTarget(String(properties.href ?? ""));
  const children = adaptAll(node.children, outline, inLink || properties.href !== undefined);
  const adapted: Element = { ...node, children };
  if (/^h\d$/.test(tagName)) return [heading(adapted, outline)];
  if (tagName === "pre") properties.tabIndex = 0;
  if (tagName === "table") return [element("div", { className: ["scroll"], tabIndex: 0 }, [adapted])];
  return [adapted];
}

// The repository's other files are not on the site, so a relative link would lead nowhere.
function linkTarget(href: string): string | undefined {
  if (href.startsWith("#")) return `#${ID_PREFIX}${href.slice(1)}`;
  return WEB_LINK.test(href) || href.startsWith("mailto:") ? href : undefined;
}

function image({ properties }: Element, inLink: boolean): ElementContent {
  const src = String(properties.src ?? "");
  const label: ElementContent = { type: "text", value: String(properties.alt || "image") };
  return inLink || !WEB_LINK.test(src) ? label : element("a", { href: src }, [label]);
}

/** Puts a heading under the page's own h2, with the anchor that GitHub would give it. */
function heading(node: Element, { slugs, headings }: Outline): Element {
  const written = Number(node.tagName.slice(1));
  while ((headings.at(-1) ?? 0) >= written) headings.pop();
  headings.push(written);
  const slug = textOf(node)
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
  const used = slugs.get(slug) ?? 0;
  slugs.set(slug, used + 1);
  const id = `${ID_PREFIX}${slug}${used === 0 ? "" : `-${used}`}`;
  return element(`h${Math.min(6, headings.length + 2)}`, { id }, node.children);
}

function textOf(node: ElementContent): string {
  return node.type === "element" ? node.children.map(textOf).join("") : node.value;
}

function element(tagName: string, properties: Element["properties"], children: ElementContent[]): Element {
  return { type: "element", tagName, properties, children };
}

import { plain } from "../style.js";

/** Text that is already HTML. Everything else is escaped on its way into a page. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** What a template takes. `false` and `undefined` give nothing. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template whose values stay text, in elements and in quoted attributes. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, at) => part + sourceOf(values[at])).join(""));
}

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("");
  // Characters that hide or reorder text are spelled out.
  return String(content)
    .replace(/[^\n\t]+/g, plain)
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Prose, with what it has between backticks set as code. */
export function prose(text: string): Markup {
  return html`${text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part))}`;
}

import type { ModuleInput, TypeShape } from "@chant/core";
import { formatHcl, isIdentifier, quoteString } from "@chant/hcl";
import { html } from "hono/html";
import type { Release } from "../documents.js";
import { addressText } from "../documents.js";
import type { Markup } from "./frame.js";

/** Stands in the source until the page's script puts the page's own host there. */
const UNKNOWN_HOST = "registry.example.com";

/** A call of the module, formatted, with a placeholder of the right type for each required input. */
export function usageSnippet(release: Release, host: string): string {
  const { inputs, requirements } = release.description;
  const aliases = requirements
    .flatMap(({ name, aliases = [] }) =>
      aliases.map((alias) => (alias.includes(".") ? alias : `${name}.${alias}`)),
    )
    .filter((alias) => alias.split(".").every(isIdentifier));
  const groups = [
    [
      `source = ${quoteString(`${host}/${addressText(release)}`)}`,
      `version = ${quoteString(release.version)}`,
    ],
    aliases.length === 0 ? [] : ["providers = {", ...aliases.map((alias) => `${alias} = ${alias}`), "}"],
    inputs.filter(({ name, required }) => required && isIdentifier(name)).map(argument),
  ];
  const body = groups.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  const name = release.name.replaceAll("-", "_");
  const text = `module ${quoteString(isIdentifier(name) ? name : `module_${name}`)} {\n${body.join("\n\n")}\n}\n`;
  return formatHcl(text) ?? text;
}

function argument({ name, shape, sensitive }: ModuleInput): string {
  const note = sensitive
    ? " # sensitive"
    : shape.element
      ? ` # ${shortType(shape).replace(/[^\w()]/g, "")}`
      : "";
  return `${name} = ${placeholder(shape)}${note}`;
}

function placeholder({ kind, fields = [] }: TypeShape): string {
  switch (kind) {
    case "number":
      return "0";
    case "bool":
      return "false";
    case "list":
    case "set":
      return "[]";
    case "map":
      return "{}";
    case "tuple":
      return `[${fields.map((field) => placeholder(field.shape)).join(", ")}]`;
    case "object": {
      const lines = fields
        .filter((field) => field.required)
        .map((field) => `${key(field.name)} = ${placeholder(field.shape)}\n`);
      return lines.length === 0 ? "{}" : `{\n${lines.join("")}}`;
    }
    default:
      return '""';
  }
}

// A leading bare `for` would start a for expression.
function key(name: string): string {
  return isIdentifier(name) && name !== "for" ? name : quoteString(name);
}

/** A type without its fields, such as `map(object)`. */
export function shortType({ kind, element }: TypeShape): string {
  return element ? `${kind}(${shortType(element)})` : kind;
}

/** The snippet with its copy button. */
export function usage(release: Release, host: string | undefined): Markup {
  const text = usageSnippet(release, host || UNKNOWN_HOST);
  const at = text.indexOf(`"${UNKNOWN_HOST}/`) + 1;
  const code = host
    ? text
    : html`${text.slice(0, at)}<span id="own-host">${UNKNOWN_HOST}</span>${text.slice(at + UNKNOWN_HOST.length)}`;
  return html`<div class="snippet"><pre tabindex="0"><code id="snippet">${code}</code></pre><button id="copy" type="button" aria-live="polite" hidden>Copy</button></div>${
    !host &&
    html`<p id="host-note" class="muted">Replace <code>${UNKNOWN_HOST}</code> with the host of this registry.</p>`
  }`;
}

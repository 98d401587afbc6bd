import {
  type ModuleInput,
  type ModuleOutput,
  stringifyJson,
  type TypeField,
  type TypeShape,
} from "@chant/core";
import { count } from "@chant/core/internal";
import { html } from "hono/html";
import { badge, codeBlock, type Markup, prose } from "./frame.js";
import { shortType } from "./snippet.js";

const INLINE_DEFAULT = 60;
const FILTER_FROM = 10;

/** Required inputs come first. */
export function inputList(inputs: readonly ModuleInput[]): Markup {
  const sorted = inputs.toSorted((a, b) => Number(b.required) - Number(a.required));
  return entries("inputs", sorted.map(input));
}

export function outputList(outputs: readonly ModuleOutput[]): Markup {
  const items = outputs.map(
    (output) =>
      html`<li id="output-${output.name}"><div class="entry"><a class="name" href="#output-${output.name}">${output.name}</a>${flags(output)}</div><div>${about(output)}</div></li>\n`,
  );
  return entries("outputs", items);
}

function entries(noun: string, items: readonly Markup[]): Markup {
  return html`${
    items.length >= FILTER_FROM &&
    html`<div class="filter" hidden><input type="search" aria-label="Filter ${noun}" placeholder="Filter ${noun}" autocomplete="off" spellcheck="false"><span class="muted" role="status"></span></div>`
  }<ul class="entries">${items}</ul>`;
}

function input(each: ModuleInput): Markup {
  const { name, shape, required, nullable } = each;
  const shown = each.sensitive || each.default === undefined ? undefined : defaultText(each.default);
  const hidden = !required && each.sensitive && html`<p class="default">Default hidden</p>`;
  return html`<li id="input-${name}"><div class="entry"><a class="name" href="#input-${name}">${name}</a> <span class="type">${shortType(shape)}</span>${
    required && badge("required", "info")
  }${nullable === false && badge("not null")}${flags(each)}</div><div>${about(each)}${defaultValue(shown)}${hidden}</div>${fields(shape)}</li>\n`;
}

function defaultText(value: unknown): string {
  const short = stringifyJson(value);
  return short.length <= INLINE_DEFAULT ? short : stringifyJson(value, 2);
}

function flags({ sensitive, deprecated }: ModuleOutput): Markup {
  return html`${sensitive && badge("sensitive", "bad")}${deprecated !== undefined && badge("deprecated", "warn")}`;
}

function about({ description, deprecated }: Partial<ModuleOutput>): Markup {
  return html`${description && html`<p class="text">${prose(description.trim())}</p>`}${
    deprecated && html`<p class="text warning">Deprecated: ${prose(deprecated)}</p>`
  }`;
}

function defaultValue(text: string | undefined): Markup | undefined {
  if (text === undefined) return undefined;
  return text.includes("\n")
    ? html`<details class="default"><summary>Default</summary>${codeBlock(text)}</details>`
    : html`<p class="default">Default <code>${text}</code></p>`;
}

function fields(shape: TypeShape): Markup | undefined {
  if (shape.element) return fields(shape.element);
  if (!shape.fields?.length) return undefined;
  return html`<details class="fields"><summary>${count(shape.fields.length, "field")}</summary><ul>${shape.fields.map(field)}</ul></details>`;
}

function field(each: TypeField): Markup {
  return html`<li><span class="name">${each.name}</span> <span class="type">${shortType(each.shape)}</span>${
    each.required && badge("required", "info")
  }${defaultValue(each.default)}${about(each)}${fields(each.shape)}</li>`;
}

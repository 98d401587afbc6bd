import type { InterfaceChange, ModuleDescription, ModuleRequirement } from "@chant/core";
import { count } from "@chant/core/internal";
import { html, raw } from "hono/html";
import type { Release } from "../documents.js";
import { badge, codeBlock, type Markup, pageLink, prose } from "./frame.js";
import { inputList, outputList } from "./inputs.js";
import { renderReadme } from "./readme.js";
import { usage } from "./snippet.js";

export interface Section {
  readonly id: string;
  readonly title: string;
  readonly count?: number;
  readonly body: Markup;
}

const BUMPS = ["major", "minor", "patch"] as const;

/** The docs of a version, without the empty parts. `moduleTop` leads from the page to the module's folder. */
export function sectionsOf(release: Release, host: string | undefined, moduleTop: string): Section[] {
  const { inputs, outputs, requirements, providers, resources, calls, examples, readme } =
    release.description;
  const sections: (Section | false)[] = [
    { id: "usage", title: "Usage", body: usage(release, host) },
    release.previous !== undefined && {
      id: "changes",
      title: "Changes",
      count: release.changes.length,
      body: changeList(
        release.changes,
        html`<a href="${moduleTop}${pageLink(release.previous)}">${release.previous}</a>`,
      ),
    },
    listed("Inputs", inputs, inputList),
    listed("Outputs", outputs, outputList),
    listed("Requirements", requirements, requirementTable),
    listed("Providers", providers, requirementTable),
    listed("Resources", resources, (all) =>
      table(
        ["Type", "Name", "Kind"],
        all.map(({ type, name, kind }) => [type, name, kind]),
      ),
    ),
    listed("Calls", calls, (all) =>
      table(
        ["Name", "Source", "Version"],
        all.map(({ name, source, version }) => [name, source, version]),
      ),
    ),
    listed("Examples", examples, exampleList),
    !!readme?.trim() && {
      id: "readme",
      title: "README",
      body: html`<div class="readme">${raw(renderReadme(readme))}</div>`,
    },
  ];
  return sections.filter((section) => section !== false);
}

function listed<T>(
  title: string,
  items: readonly T[],
  render: (items: readonly T[]) => Markup,
): Section | false {
  return items.length > 0 && { id: title.toLowerCase(), title, count: items.length, body: render(items) };
}

function changeList(changes: readonly InterfaceChange[], previous: Markup): Markup {
  if (changes.length === 0) return html`<p>The interface is the same as in ${previous}.</p>`;
  const labels = { major: badge("breaking", "bad"), minor: badge("minor", "info"), patch: badge("patch") };
  const items = BUMPS.flatMap((bump) => changes.filter((change) => change.bump === bump)).map(
    ({ bump, message }) => html`<li>${labels[bump]} <span>${prose(message)}</span></li>`,
  );
  return html`<p>What changed in the interface since ${previous}:</p><ul class="changes">${items}</ul>`;
}

function requirementTable(all: readonly ModuleRequirement[]): Markup {
  const aliased = all.some(({ aliases }) => aliases?.length);
  const columns = ["Name", "Source", "Version", ...(aliased ? ["Aliases"] : [])];
  return table(
    columns,
    all.map(({ name, source, version, aliases }) => [name, source, version, aliases?.join(", ")]),
  );
}

function table(columns: readonly string[], rows: readonly (readonly (string | undefined)[])[]): Markup {
  return html`<div class="scroll" tabindex="0"><table class="facts"><thead><tr>${columns.map(
    (column) => html`<th scope="col">${column}</th>`,
  )}</tr></thead><tbody>${rows.map((row) => html`<tr>${columns.map((_, i) => html`<td>${row[i]}</td>`)}</tr>\n`)}</tbody></table></div>`;
}

function exampleList(examples: ModuleDescription["examples"]): Markup {
  return html`${examples.map(
    ({ name, files }) =>
      html`<details class="example"><summary>${name} <span class="muted">${count(files.length, "file")}</span></summary>${files.map(
        ({ path, text }) => html`<h3>${path}</h3>${codeBlock(text)}`,
      )}</details>`,
  )}`;
}

import type { FileHost } from "@chant/core";
import type { Attribute, Body, Span } from "@chant/hcl";
import { lineOf } from "../module/source-file.js";
import type { Config } from "../terragrunt/config.js";
import { layersOf } from "../terragrunt/merged.js";
import { TerragruntScope } from "./terragrunt-trace.js";
import { readerTest } from "./trace.js";

/** Names the first thing that reads a stretch of a file, given by its real path. */
export type ReaderOf = (file: string, span: Span) => string | undefined;

/** Indexes what the units' settings read, apart from their sources. One pass serves every pin. */
export function terragruntReaders(host: FileHost, units: Iterable<readonly [string, Config]>): ReaderOf {
  const read = new Map<string, Map<string, Span & { readonly reader: string }>>();
  for (const [unit, top] of units) {
    let reader = "";
    // It always says no, so that the walk reaches all that is read.
    const walk = readerTest(({ file, node: { start, end } }) => {
      const real = host.realPath(file.path);
      const path = real.ok ? real.value : file.path;
      const spans = read.get(path) ?? new Map();
      if (!spans.has(`${start}-${end}`)) read.set(path, spans.set(`${start}-${end}`, { start, end, reader }));
      return false;
    });
    for (const { config } of layersOf(top)) {
      const scope = new TerragruntScope(config, true);
      const { source, body } = config.file;
      for (const [name, attribute] of settingsIn(body, "")) {
        reader = `"${name}" of ${unit} (${source.path}:${lineOf(source, attribute)})`;
        walk(scope, scope.definition(attribute.value).at);
      }
    }
  }
  return (file, { start, end }) =>
    [...(read.get(file)?.values() ?? [])].find((each) => each.start < end && start < each.end)?.reader;
}

function* settingsIn(body: Body, prefix: string): Generator<[string, Attribute]> {
  for (const attribute of body.attributes) {
    const name = prefix + attribute.name;
    if (name !== "terraform.source") yield [name, attribute];
  }
  for (const block of body.blocks) {
    if (block.type !== "locals") yield* settingsIn(block.body, `${prefix}${block.type}.`);
  }
}

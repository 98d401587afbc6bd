import type { TextRange } from "@chant/core";
import type { Span } from "@chant/hcl";
import { CALL_SETTINGS } from "../../module/call-settings.js";
import { spotAt, touches } from "../cursor.js";
import type { FileView } from "../view.js";
import { picksFromState, stateReaders, upstreamOf } from "./remote-state.js";
import type { Binding, Mention, Source } from "./source.js";
import { objectSteps, type Sources } from "./sources.js";
import { declaredIn, type Findings, type Target } from "./target.js";
import { picksFromCall } from "./uses.js";

/** What the cursor is on. `range` is the name, which may be a later step than the cursor's. */
type Located = { readonly range: TextRange } & (
  | { readonly target: Target }
  | { readonly binding: Binding; readonly source: Source }
);

const NO_OBJECT = ["each", "count", "self", "path", "terraform", "tofu"];

export function locate(sources: Sources, view: FileView, offset: number): Located | undefined {
  const source = sources.file(view.file.path);
  if (!source) return undefined;
  const { dir } = view.module;
  const at = (span: Span, target: Target): Located => ({ range: source.nameRange(span), target });
  if (view.kind === "variables") {
    const setting = source.syntax.body.attributes.find(({ nameSpan }) => touches(nameSpan, offset));
    return setting && at(setting.nameSpan, { dir, kind: "variable", name: setting.name });
  }
  const declared = declaredIn(source, dir).find(({ nameSpan }) => touches(nameSpan, offset));
  if (declared) return at(declared.nameSpan, declared.target);

  const { blocks, attribute, expressions } = spotAt(source.text, source.syntax, offset);
  const call = blocks.length === 1 && blocks[0]?.type === "module" ? blocks[0].labels[0]?.value : undefined;
  if (call !== undefined && attribute && touches(attribute.nameSpan, offset)) {
    const called = CALL_SETTINGS.has(attribute.name) ? undefined : view.calledModule(call);
    return called && at(attribute.nameSpan, { dir: called.dir, kind: "variable", name: attribute.name });
  }

  const bound = source.links.bindings.find(({ span }) => touches(span, offset));
  if (bound) return { range: source.nameRange(bound.span), binding: bound, source };
  const node = expressions.at(-1);
  const picked = node?.kind === "attribute" ? node.name : node?.kind === "string" ? node.value : undefined;
  const output = picked === undefined ? undefined : outputAt(sources, view, picked, offset);
  if (output) return output;

  const mention = source.links.mentions.findLast((each) =>
    source.steps(each).some((step) => step.name !== undefined && touches(step, offset)),
  );
  if (!mention) return undefined;
  if (mention.binding) return { range: source.nameRange(mention.node), binding: mention.binding, source };
  return mention.role === "provider"
    ? providerAt(view, mention, call)
    : objectAt(sources, view, mention, offset);
}

/** An output that is picked here, perhaps far from the call or data source that it comes from. */
function outputAt(sources: Sources, view: FileView, name: string, offset: number): Located | undefined {
  const { dir, calls } = view.module;
  const here = ({ occurrences }: Findings): TextRange | undefined =>
    occurrences.find((each) => each.file === view.file.path && touches(each, offset));
  for (const call of calls.keys()) {
    const range = here(picksFromCall(sources, { dir, name: call }, name));
    const called = range && view.calledModule(call);
    if (range && called) return { range, target: { dir: called.dir, kind: "output", name } };
  }
  for (const reader of stateReaders(view.module)) {
    const range = here(picksFromState(sources, dir, reader, name));
    const upstream = range && upstreamOf(view, reader);
    if (range && upstream) return { range, target: { dir: upstream.module.dir, kind: "output", name } };
  }
  return undefined;
}

function providerAt(view: FileView, mention: Mention, call: string | undefined): Located | undefined {
  const { source, node, attribute } = mention;
  const [, alias] = source.steps(mention);
  const { value } = attribute;
  const isKey = value.kind === "object" && value.items.some(({ key }) => touches(key, node.start));
  const dir = isKey && call !== undefined ? view.calledModule(call)?.dir : view.module.dir;
  if (dir === undefined) return undefined;
  const target: Target = { dir, kind: "provider", type: node.name, name: alias?.name ?? "" };
  return { range: source.nameRange(alias ?? node), target };
}

function objectAt(sources: Sources, start: FileView, mention: Mention, offset: number): Located | undefined {
  let view: FileView | undefined = start;
  let steps = objectSteps(mention).filter(({ name }) => name !== undefined);
  // An address goes on into the modules that it names.
  while (mention.role === "address" && steps[0]?.name === "module" && steps[2] && steps[2].start <= offset) {
    const called: string | undefined = view?.calledModule(steps[1]?.name ?? "")?.dir;
    view = called === undefined ? undefined : sources.view(called);
    steps = steps.slice(2);
  }
  const [first, second, third] = steps;
  const { name: head = "" } = first ?? {};
  if (!view || !second || NO_OBJECT.includes(head)) return undefined;
  const { dir } = view.module;
  const name = second.name ?? "";
  if (head === "data" || head === "ephemeral" || head === "action") {
    return (
      third && {
        range: mention.source.nameRange(third),
        target: { dir, kind: head, type: name, name: third.name ?? "" },
      }
    );
  }
  const range = mention.source.nameRange(second);
  if (head === "var") return { range, target: { dir, kind: "variable", name } };
  if (head === "local" || head === "module") return { range, target: { dir, kind: head, name } };
  return { range, target: { dir, kind: "resource", type: head, name } };
}

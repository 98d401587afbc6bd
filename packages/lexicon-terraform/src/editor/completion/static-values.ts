// Arguments whose values are written in a syntax of their own.
import { asReference, type Expression } from "@chant/hcl";
import { bodySchemaAt, providerConfigurations } from "../../schema/resolve.js";
import type { BodySchema } from "../../schema/schema.js";
import type { FileView } from "../view.js";
import type { Path } from "./context.js";
import { providerNames } from "./labels.js";
import { keywords, type Offer, type Request, shortType } from "./offer.js";

/** The names before the dot that the cursor follows. Undefined after a dot that follows no reference. */
export function prefixOf({ frame }: Request): Path | undefined {
  return frame.tokens.at(-1) === "." ? frame.path : [];
}

/** The rest of each address that starts with what is typed. */
function addressesAfter(request: Request, offers: readonly Offer[]): Offer[] {
  const prefix = prefixOf(request)
    ?.map((name) => `${name}.`)
    .join("");
  if (prefix === undefined) return [];
  return offers
    .filter(({ label }) => label.startsWith(prefix))
    .map((offer) => ({ ...offer, label: offer.label.slice(prefix.length) }));
}

export function typeConstraintOffers({ frame, frames }: Request): Offer[] {
  if (frame.kind === "object" && frame.key === undefined) return [];
  if (frames.some((each) => each.callee === "optional" && each.commas > 0)) return [];
  const call = (label: string, inner: string): Offer => ({
    label,
    kind: "type",
    snippet: `${label}(${inner})`,
  });
  return [
    ...["string", "number", "bool", "any"].map((label): Offer => ({ label, kind: "type" })),
    ...["list", "set", "map"].map((label) => ({ ...call(label, "$0"), retrigger: true })),
    call("object", "{\n\t${1:name} = $0\n}"),
    call("tuple", "[$0]"),
    ...(frame.kind === "object" ? [{ ...call("optional", "$0"), retrigger: true }] : []),
  ];
}

function written(expression: Expression): string | undefined {
  const reference = asReference(expression);
  const steps = reference?.steps.map((step) => (step.kind === "attribute" ? step.name : ""));
  return reference && [reference.root, ...(steps ?? [])].join(".");
}

/** What the list at the cursor holds elsewhere. */
function listed({ spot }: Request): (string | undefined)[] {
  const [list] = spot.expressions;
  return list?.kind === "tuple"
    ? list.items.filter((item) => !spot.expressions.includes(item)).map(written)
    : [];
}

function ownAddress({ spot }: Request): string {
  const [block] = spot.blocks;
  return [block?.type, ...(block?.labels ?? []).map(({ value }) => value)]
    .join(".")
    .replace(/^resource\./, "");
}

export function addressOffers(request: Request): Offer[] {
  const { module } = request.view;
  const taken = [ownAddress(request), ...listed(request)];
  const movable = request.frames[0]?.key !== "depends_on";
  const offers = [
    ...[...module.resources]
      .filter(([, { mode }]) => !movable || mode === "managed")
      .map(([label]): Offer => ({ label, kind: "type" })),
    ...[...module.calls.keys()].map((name): Offer => ({ label: `module.${name}`, kind: "module" })),
  ];
  return addressesAfter(
    request,
    offers.filter(({ label }) => !taken.includes(label)),
  );
}

function configurationsOf(view: FileView, module = view.module): string[] {
  const names = providerNames({ ...view, module }).filter((name) => name !== "terraform");
  return [...new Set([...providerConfigurations(module), ...names])].sort();
}

/** Provider configurations. The keys of a call's `providers` are those of the module that it calls. */
export function providerOffers(request: Request): Offer[] {
  const { view, frame, spot } = request;
  const isKey = frame.kind === "object" && frame.key === undefined;
  const called = isKey ? view.calledModule(spot.blocks[0]?.labels[0]?.value ?? "") : undefined;
  const resource = view.module.resources.get(ownAddress(request));
  const implied = resource?.type.split("_")[0];
  const fits = (name: string): number => Number(name.split(".")[0] === implied);
  const names = configurationsOf(view, called).sort((a, b) => fits(b) - fits(a));
  return addressesAfter(
    request,
    names.map((label) => ({ label, kind: "module", detail: "provider" })),
  );
}

/** For `ignore_changes`: the arguments and blocks of the resource. */
export function attributePathOffers(request: Request): Offer[] {
  const { view, spot, frame } = request;
  if (frame.kind === "statement") return keywords(["all"]);
  const found = bodySchemaAt(view, spot.blocks.slice(0, 1));
  const prefix = prefixOf(request);
  let body: BodySchema | undefined = found.status === "unavailable" ? undefined : found.body;
  for (const step of prefix ?? []) {
    if (typeof step === "string") body = body?.blocks.get(step)?.body ?? body?.attributes.get(step)?.nested;
  }
  if (!body || !prefix || frame.kind !== "tuple") return [];
  const taken = prefix.length === 0 ? listed(request) : [];
  return [
    ...[...body.attributes]
      .filter(([, each]) => !each.meta && !each.readOnly)
      .map(([label, each]): Offer => ({ label, kind: "property", detail: shortType(each.type) })),
    ...[...body.blocks]
      .filter(([name, each]) => !each.meta && name !== "dynamic")
      .map(([label]): Offer => ({ label, kind: "block" })),
  ].filter(({ label }) => !taken.includes(label));
}

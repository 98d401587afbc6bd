import type { TextRange } from "@chant/core";
import { type Attribute, type Block, childrenOf, type Expression } from "@chant/hcl";
import { SECRET_ARGUMENTS } from "../../build/secret-types.js";
import { isSensitive } from "../../module/flags.js";
import { bodyOf, generatedType } from "../../module/merge.js";
import type { Located, MergedBody, Module, Resource, SourceFile } from "../../module/module.js";
import {
  assignsSecret,
  isLoopback,
  isSecretText,
  type Strength,
  shownKey,
  strengthOf,
} from "./secrets-text.js";

/** Where a value is written. */
interface Spot {
  readonly file: SourceFile;
  /** As in `aws_db_instance.main.password`. */
  readonly name: string;
  readonly within: TextRange;
  /** The top-level block, which binds `each`. */
  readonly body?: MergedBody;
}

/** A string that could be a secret. */
export interface Literal extends Spot {
  readonly node: Expression;
  /** Its own name or text shows that it is one. Otherwise that depends on where it goes. */
  readonly secret: boolean;
}

/** A secret whose value comes from elsewhere. */
export interface Sink extends Spot {
  readonly node: Expression;
  readonly strength: Strength;
}

/** Arguments and blocks whose content describes, or stands in for, something else. */
const DESCRIPTIVE =
  /^(?:tags|default_tags|labels|description|error_message|validation|lifecycle|mock_outputs|condition|Condition|depends_on)$/;
/** Functions whose result is the text of an argument. */
const CARRIERS = /^(?:(?:non)?sensitive|try|coalesce|chomp|trimspace|tostring|base64(?:en|de)code)$/;

/** Collects the strings that are or may be secrets, and the secrets that refer to other values. */
export class SecretScan {
  readonly literals: Literal[] = [];
  readonly sinks: Sink[] = [];

  /** One value. `strength` is what its place says about it. */
  value(spot: Spot, node: Expression, strength: Strength | undefined): void {
    switch (node.kind) {
      case "string": {
        const secret =
          (strength !== undefined && isSecretText(node.value, strength)) || assignsSecret(node.value);
        if (secret || node.value.length >= 6) this.literals.push({ ...spot, node, secret });
        return;
      }
      case "object":
        this.#object(spot, node.items);
        return;
      case "conditional":
        this.value(spot, node.whenTrue, strength);
        this.value(spot, node.whenFalse, strength);
        return;
      case "variable":
      case "attribute":
      case "index":
        if (strength) this.sinks.push({ ...spot, node, strength });
        return;
      case "template": {
        const text = node.parts.map((part) => (part.kind === "text" ? part.value : "${}")).join("");
        if (assignsSecret(text)) this.literals.push({ ...spot, node, secret: true });
        const lone = node.parts.length === 1 && node.parts[0]?.kind === "interpolation";
        for (const child of childrenOf(node)) this.value(spot, child, lone ? strength : undefined);
        return;
      }
      case "call":
        if (strength && node.name === "lookup") this.sinks.push({ ...spot, node, strength });
        for (const each of node.args) this.value(spot, each, CARRIERS.test(node.name) ? strength : undefined);
        return;
      default: {
        const kept =
          node.kind === "parentheses" ? strength : node.kind === "tuple" ? strength && "token" : undefined;
        for (const child of childrenOf(node)) this.value(spot, child, kept);
      }
    }
  }

  /** The arguments and nested blocks of a body. `known` gives the strength of names that do not show it. */
  body(spot: Spot, body: MergedBody, known?: (name: string) => Strength | undefined): void {
    const paired = pairStrength((name) => body.attributes.get(name)?.node.value);
    for (const [name, { file, node }] of body.attributes) {
      if (DESCRIPTIVE.test(name)) continue;
      const strength = known ? known(name) : name === "value" ? paired : strengthOf(name);
      this.value({ ...spot, file, name: joined(spot, name) }, node.value, strength);
    }
    for (const { file, node } of body.blocks) {
      const type = generatedType(node);
      if (DESCRIPTIVE.test(type)) continue;
      this.body(type === "content" ? spot : { ...spot, name: joined(spot, type) }, bodyOf(file, node));
    }
  }

  #object(spot: Spot, items: readonly { readonly key: Expression; readonly value: Expression }[]): void {
    const paired = pairStrength((name) => items.find(({ key }) => textOf(key) === name)?.value);
    for (const { key, value } of items) {
      const name = textOf(key);
      if (DESCRIPTIVE.test(name)) continue;
      // The keys of these two stand for arguments, and say as much as an argument's name.
      const inMap = !/^(?:inputs|remote_state\.config)$/.test(spot.name);
      const strength = /^value$/i.test(name) ? paired : strengthOf(name, inMap);
      if (value.kind === "literal" || value.kind === "number") continue;
      this.value({ ...spot, name: joined(spot, shownKey(name)) }, value, strength);
    }
  }
}

/** All of a module's values. */
export function scanModule(module: Module): SecretScan {
  const scan = new SecretScan();
  const spot = ({ file, node }: Located<Block | Attribute>, name: string, body?: MergedBody): Spot => ({
    file,
    name,
    within: { start: node.start, end: node.end },
    ...(body && { body }),
  });
  for (const [kind, argument, declarations] of [
    ["var", "default", module.variables],
    ["output", "value", module.outputs],
  ] as const) {
    for (const [name, declared] of declarations) {
      const at = declared.body.attributes.get(argument);
      // People also mark ids and addresses as sensitive, so the mark alone makes no secret.
      const strength = strengthOf(name, !isSensitive(declared) && kind === "output");
      if (at) scan.value({ ...spot(declared, `${kind}.${name}`), file: at.file }, at.node.value, strength);
    }
  }
  for (const [name, at] of module.locals)
    scan.value(spot(at, `local.${name}`), at.node.value, strengthOf(name));
  for (const [name, call] of module.calls) scan.body(spot(call, `module.${name}`, call.body), call.body);
  for (const [address, resource] of module.resources)
    scan.body(spot(resource, address, resource.body), resource.body, (name) =>
      argumentStrength(resource, name),
    );
  for (const [name, provider] of module.providers)
    if (!isEmulated(provider.body)) scan.body(spot(provider, `provider.${name}`), provider.body);
  const { backend } = module;
  if (backend && !isEmulated(backend.body)) scan.body(spot(backend, `backend.${backend.name}`), backend.body);
  for (const at of module.otherBlocks)
    if (at.node.type === "encryption") scan.body(spot(at, "encryption"), bodyOf(at.file, at.node));
  return scan;
}

function argumentStrength({ type, body }: Resource, name: string): Strength | undefined {
  if (!SECRET_ARGUMENTS.get(type)?.includes(name)) return strengthOf(name);
  const written = (argument: string): Expression | undefined => body.attributes.get(argument)?.node.value;
  const isSet = (argument: string): boolean => {
    const flag = written(argument);
    return flag?.kind === "literal" && flag.value === true;
  };
  if (type === "aws_ssm_parameter" && textOf(written("type")) !== "SecureString") return undefined;
  if (type.endsWith("_variable") && !isSet("sensitive") && !isSet("masked")) return undefined;
  const label = textOf(written("name") ?? written("secret_name") ?? written("key"));
  // These stores also hold ids and settings, which their labels give away.
  return label === "" ? "token" : strengthOf(label, true);
}

/** In `{ name = "DB_PASSWORD", value = … }`, the name speaks for the value. */
function pairStrength(field: (name: string) => Expression | undefined): Strength | undefined {
  if (!field("value") && !field("Value")) return undefined;
  return strengthOf(textOf(field("name") ?? field("Name") ?? field("key")), true);
}

/** Whether a provider or backend talks to this machine. */
function isEmulated({ attributes, blocks }: MergedBody): boolean {
  const local = (node: Expression): boolean =>
    node.kind === "string" ? isLoopback(node.value) : childrenOf(node).some(local);
  return (
    [...attributes.values()].some(
      ({ node }) => /endpoint|host|address|url/.test(node.name) && local(node.value),
    ) ||
    blocks.some(
      ({ node }) => node.type === "endpoints" && node.body.attributes.some(({ value }) => local(value)),
    )
  );
}

function textOf(node: Expression | undefined): string {
  return node?.kind === "string" ? node.value : "";
}

function joined(spot: Spot, name: string): string {
  return spot.name === "" ? name : `${spot.name}.${name}`;
}

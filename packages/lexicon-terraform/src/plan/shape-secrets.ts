import type { DigestOptions, PlanShape } from "@chant/core";
import { type JsonValue, REDACTED, type SecretSet, valueDigest } from "@chant/core/values";
import { secretsOfPlan } from "../drift/plan-secrets.js";
import {
  isSecretMember,
  type PlainOutputs,
  REMOTE_STATE,
  secretOutputs,
  showsCredential,
  someText,
} from "../drift/secret-values.js";
import { entriesOf, itemsOf, member } from "./json-access.js";
import type { Plan, PlanModule } from "./plan.js";
import type { ValueNode } from "./value-tree.js";

const QUOTED_KEY = /\["((?:[^"\\]|\\.)*)"\]/gs;
const ANY_KEY = /\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/gs;
const ESCAPE = /\\(?:u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|(.))|([$%])\4\{/gis;
const REMOTE_OUTPUT = /^data\.terraform_remote_state\.[^.]+\.outputs(?:\.|\[")([^."[]+)/;
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/** Tells what in a plan is secret, and gives names to keys that cannot be shown. */
export class ShapeSecrets {
  readonly #values: SecretSet;
  readonly #configuration: PlanModule;
  readonly #isSecret: ((text: string) => boolean) | undefined;
  readonly #digests: DigestOptions | undefined;
  readonly #secretOutputs: ReadonlySet<string>;
  /** A key that the approval shows keeps its name, or the two shapes would not line up. */
  readonly #shownKeys: ReadonlySet<string | number>;
  readonly #answers = new Map<string, boolean>();
  readonly #instanceKeys = new Map<string, number>();

  constructor(
    plan: Plan,
    plain: PlainOutputs,
    isSecret: ((text: string) => boolean) | undefined,
    digests: DigestOptions | undefined,
    approved: PlanShape | undefined,
  ) {
    this.#shownKeys = new Set(approved && keysIn(approved));
    this.#values = secretsOfPlan(plan, plain).values;
    this.#configuration = plan.configuration;
    this.#isSecret = isSecret;
    this.#digests = digests;
    this.#secretOutputs = new Set(
      plan.prior
        .filter(({ type }) => type === REMOTE_STATE)
        .flatMap(({ values }) => entriesOf(secretOutputs(values, plain)).map(([name]) => name)),
    );
  }

  /** Whether a text is or contains a secret. */
  holds(text: string): boolean {
    const answer =
      this.#answers.get(text) ??
      (this.#values.holds(text) || showsCredential(text) || this.#isSecret?.(text) === true);
    this.#answers.set(text, answer);
    return answer;
  }

  /** Whether any part of a value is secret. */
  within(node: ValueNode): boolean {
    if (node.marked) return true;
    if (node.kind === "scalar") return someText(node.value, (text) => this.holds(text));
    return (
      node.items.some((item) => this.within(item)) ||
      [...node.members].some(([key, item]) => this.holds(key) || isNamed(node, key) || this.within(item))
    );
  }

  /**
   * The arguments of a resource that use a secret output of another root. What they compute has no mark.
   * Unlike `derivesFromSecret`, this needs no code, so it also guards the shape of a bare plan file.
   */
  derivedArguments(address: string): ReadonlySet<string> {
    if (this.#secretOutputs.size === 0) return new Set();
    const steps = address.replace(ANY_KEY, "").split(".");
    let module: PlanModule | undefined = this.#configuration;
    while (steps[0] === "module" && steps.length > 2) {
      module = module?.calls.get(steps.splice(0, 2)[1] ?? "")?.module;
    }
    const expressions = entriesOf(module?.resources.get(steps.join(".")));
    return new Set(expressions.flatMap(([name, value]) => (this.#readsSecret(value) ? [name] : [])));
  }

  #readsSecret(expression: JsonValue): boolean {
    return (
      itemsOf(member(expression, "references")).some((reference) =>
        this.#secretOutputs.has(REMOTE_OUTPUT.exec(String(reference))?.[1] ?? ""),
      ) || itemsOf(expression).some((block) => entriesOf(block).some(([, inner]) => this.#readsSecret(inner)))
    );
  }

  /** An address without its secret instance keys. */
  address(address: string): string {
    return address.replace(QUOTED_KEY, (whole, quoted: string) => {
      const key = unquote(quoted);
      if (this.#shownKeys.has(key) || !this.holds(key)) return whole;
      const rank = this.#instanceKeys.get(key) ?? this.#instanceKeys.size;
      this.#instanceKeys.set(key, rank);
      return `["${this.#standIn(key, rank)}"]`;
    });
  }

  /** The keys of both sides of an object, each with the path step that stands for it. */
  steps(before: ValueNode, after: ValueNode, areAttributes = false): [key: string, step: string][] {
    let rank = 0;
    return [...new Set([...after.members.keys(), ...before.members.keys()])].sort().map((key) => {
      const hidden =
        !areAttributes && (before.marked || after.marked || (!this.#shownKeys.has(key) && this.holds(key)));
      return [key, hidden ? this.#standIn(key, rank++) : key];
    });
  }

  /** Without the approval key, secret keys can only be counted. */
  #standIn(key: string, rank: number): string {
    const digest = this.#digests && valueDigest(key, this.#digests, true);
    const label = digest?.slice(-24) ?? (rank === 0 ? undefined : rank + 1);
    return label === undefined ? REDACTED : `${REDACTED} ${label}`;
  }
}

/** Whether a member is secret by its name. A flag or an empty text is not. */
export function isNamed(parent: ValueNode, key: string): boolean {
  const value = parent.members.get(key)?.value ?? null;
  return isSecretMember(parent.value, key) && someText(value, (text) => text !== "");
}

function unquote(quoted: string): string {
  return quoted.replace(ESCAPE, (_, short?: string, long?: string, letter?: string, sign?: string) => {
    if (sign !== undefined) return `${sign}{`;
    if (letter !== undefined) return CONTROLS[letter] ?? letter;
    return String.fromCodePoint(Number.parseInt(short ?? long ?? "", 16));
  });
}

function keysIn({ entries, outputs }: PlanShape): (string | number)[] {
  const addresses = entries.flatMap(({ logicalId, movedFrom }) => [logicalId, movedFrom ?? ""]);
  const places = [
    ...entries.flatMap(({ paths }) => paths),
    ...[...entries, ...outputs].flatMap(({ values }) => values ?? []),
  ];
  return [
    ...addresses.flatMap((address) => [...address.matchAll(QUOTED_KEY)].map(([, key]) => unquote(key ?? ""))),
    ...places.flatMap(({ path }) => path),
  ];
}

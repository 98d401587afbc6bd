import { type JsonValue, REDACTED, type SecretSet } from "@chant/core";
import { documentIn } from "../plan/json-document.js";
import type { ValuePath } from "../plan/plan.js";
import { isNothing, type ValueNode } from "../plan/value-tree.js";
import type { Difference, Sides } from "./differences.js";
import type { PlanSecrets } from "./plan-secrets.js";
import { isSecretMember, namesSecret, showsCredential, someText } from "./secret-values.js";

/** A difference that is safe to print. */
interface Redacted {
  readonly path: ValuePath;
  readonly recorded: JsonValue;
  readonly live: JsonValue;
  readonly desired: JsonValue;
  readonly sensitive: boolean;
}

/** The differences of one resource or output. */
export interface Subject {
  readonly differences: readonly Difference[];
  /** Whether the configuration computes the value at a path from a secret that has lost its mark. */
  readonly derivesFromSecret: (path: ValuePath, holds: (text: string) => boolean) => boolean;
}

/** A secret is followed through this many copies whose values all differ. Real chains have one or two. */
const MAX_ROUNDS = 8;

/** A shorter unmarked value is hidden where it stands. Searching for it would hide every 0 and 1 in turn. */
const SHORTEST_COUNTERPART = 4;

/** The one place where a plan's values become printable. */
export class Redactor {
  readonly #known: SecretSet;
  readonly #plan: PlanSecrets;
  readonly #secret = new Set<Difference>();
  readonly #hiddenWhole = new Set<Difference>();
  /** Whether a string of JSON is secret as a whole. A "no" lasts until more secrets are learned. */
  readonly #secretDocuments = new Map<Sides, boolean>();

  /** It sees all subjects first: the other sides of a secret are secrets too, wherever else they turn up. */
  constructor(known: SecretSet, plan: PlanSecrets, subjects: readonly Subject[]) {
    this.#known = known;
    this.#plan = plan;
    const all = subjects.flatMap((subject) => subject.differences);
    const holds = (text: string): boolean => this.#holds(text);
    for (const { differences, derivesFromSecret } of subjects) {
      for (const difference of differences) {
        // What exists only in the live world was not computed by the configuration.
        const configured = !isNothing(difference.recorded) || !isNothing(difference.desired);
        if (!configured || !derivesFromSecret(difference.path, holds)) continue;
        this.#hiddenWhole.add(difference);
        if (difference.within) this.#secretDocuments.set(difference.within.texts, true);
      }
    }
    let fresh = all.filter((difference) => this.#hiddenWhole.has(difference) || this.#isSecret(difference));
    for (let round = 0; fresh.length > 0; round++) {
      for (const difference of fresh) this.#learn(difference);
      for (const [texts, secret] of this.#secretDocuments) if (!secret) this.#secretDocuments.delete(texts);
      fresh = all.filter((difference) => !this.#secret.has(difference) && this.#holdsSecret(difference));
      if (round === MAX_ROUNDS && fresh.length > 0) fresh = all.filter((item) => !this.#secret.has(item));
    }
    for (const { differences } of subjects) this.#hideSuccessors(differences);
  }

  /** Whether a map key or an instance key must not be printed. */
  hidesKey(key: string): boolean {
    return this.#holds(key) || showsCredential(key);
  }

  #holds(text: string): boolean {
    return this.#known.holds(text) || this.#plan.values.holds(text);
  }

  /** A secret on any side hides all sides. Null stays, to show that the value came or went. */
  redact(difference: Difference): Redacted {
    const sensitive = this.#secret.has(difference);
    const closed = this.#inSecretDocument(difference);
    const shownSteps = (closed ? difference.within?.depth : undefined) ?? difference.path.length;
    const path = difference.path.map((step, at) =>
      at > 0 && typeof step === "string" && (at >= shownSteps || this.#isSecretKey(step, sensitive))
        ? REDACTED
        : step,
    );
    const inPart = sensitive && !closed && this.#isLoneElement(difference);
    const show = (node: ValueNode): JsonValue => {
      if (!sensitive || isNothing(node)) return node.value;
      return inPart ? this.#withoutSecrets(node) : REDACTED;
    };
    const { recorded, live, desired } = difference;
    return { path, recorded: show(recorded), live: show(live), desired: show(desired), sensitive };
  }

  #isSecret(difference: Difference): boolean {
    const nodes = sidesOf(difference);
    return (
      (isNamedSecret(difference) && nodes.some(hasText)) ||
      nodes.some((node) => node.marked || this.#isSecretInside(node)) ||
      this.#holdsSecret(difference)
    );
  }

  #isSecretInside(node: ValueNode): boolean {
    if (node.marked && !isNothing(node)) return true;
    if (typeof node.value === "string") return showsCredential(node.value);
    return (
      node.items.some((item) => this.#isSecretInside(item)) ||
      [...node.members.keys()].some(showsCredential) ||
      [...node.members].some(
        ([key, item]) => (hasText(item) && isSecretMember(node.value, key)) || this.#isSecretInside(item),
      )
    );
  }

  #holdsSecret(difference: Difference): boolean {
    return (
      this.#hasSecretStep(difference) ||
      this.#inSecretDocument(difference) ||
      sidesOf(difference).some((node) => someText(node.value, (text) => this.#holds(text)))
    );
  }

  /** A secret that is more than a part of one string in a document would not be found in its pieces. */
  #inSecretDocument({ within }: Difference): boolean {
    if (within === undefined) return false;
    const spans = ({ value }: ValueNode): boolean =>
      typeof value === "string" &&
      [this.#known, this.#plan.values].some(
        (secrets) => secrets.holds(value) && documentIn(secrets.redactText(value)) === undefined,
      );
    const secret = this.#secretDocuments.get(within.texts) ?? sidesOf(within.texts).some(spans);
    this.#secretDocuments.set(within.texts, secret);
    return secret;
  }

  /** The first step is a name from the provider's schema, and never a secret. */
  #hasSecretStep({ path }: Difference): boolean {
    return path.some((step, at) => at > 0 && typeof step === "string" && this.#holds(step));
  }

  #isSecretKey(key: string, hidesValue: boolean): boolean {
    if (this.hidesKey(key)) return true;
    return hidesValue && this.#plan.keys.has(key) && !namesSecret(key);
  }

  #learn(difference: Difference): void {
    this.#secret.add(difference);
    const whole = this.#inSecretDocument(difference) ? difference.within?.texts : undefined;
    const nodes = sidesOf(whole ?? difference);
    const marked = nodes.some((node) => node.marked);
    for (const node of nodes) {
      const telling = node.kind === "scalar" && String(node.value).length >= SHORTEST_COUNTERPART;
      if (marked || telling) this.#plan.values.addValue(node.value);
    }
  }

  /** A changed element of a set shows as one that went and one that came. The second may be the new secret. */
  #hideSuccessors(differences: readonly Difference[]): void {
    const elements = differences.filter(({ path }) => typeof path.at(-1) === "number");
    const listOf = ({ path }: Difference): string => JSON.stringify(path.slice(0, -1));
    const presence = (difference: Difference): string => sidesOf(difference).map(isNothing).join();
    const secretPresences = new Map<string, Set<string>>();
    for (const element of elements.filter((difference) => this.#secret.has(difference))) {
      const list = listOf(element);
      secretPresences.set(list, (secretPresences.get(list) ?? new Set<string>()).add(presence(element)));
    }
    for (const element of elements) {
      const others = [...(secretPresences.get(listOf(element)) ?? [])];
      if (sidesOf(element).some(isNothing) && others.some((other) => other !== presence(element))) {
        this.#secret.add(element);
        this.#hiddenWhole.add(element);
      }
    }
  }

  /** An object that came or went has no counterpart, so its harmless members can be shown. */
  #isLoneElement(difference: Difference): boolean {
    const present = sidesOf(difference).filter((node) => !isNothing(node));
    return (
      typeof difference.path.at(-1) === "number" &&
      !this.#hiddenWhole.has(difference) &&
      !isNamedSecret(difference) &&
      !this.#hasSecretStep(difference) &&
      present.every((node) => node.kind === "object" && node.id === present[0]?.id) &&
      present.every((node) => !node.marked)
    );
  }

  #withoutSecrets(node: ValueNode): JsonValue {
    if (isNothing(node)) return null;
    if (node.marked) return REDACTED;
    if (node.kind === "list") return node.items.map((item) => this.#withoutSecrets(item));
    if (node.kind !== "object") {
      return someText(node.value, (text) => this.hidesKey(text)) ? REDACTED : node.value;
    }
    return Object.fromEntries(
      [...node.members].map(([key, item]) => {
        if (this.#isSecretKey(key, false)) return [REDACTED, REDACTED];
        return [
          key,
          hasText(item) && isSecretMember(node.value, key) ? REDACTED : this.#withoutSecrets(item),
        ];
      }),
    );
  }
}

function sidesOf({ recorded, live, desired }: Sides): ValueNode[] {
  return [recorded, live, desired];
}

function isNamedSecret({ path, parents }: Difference): boolean {
  return path.some((step, at) => typeof step === "string" && isSecretMember(parents[at]?.value, step));
}

/** A flag such as `manage_password = true` is no secret, whatever its name. */
function hasText(node: ValueNode): boolean {
  return someText(node.value, (text) => text !== "");
}

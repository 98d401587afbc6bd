import type {
  DriftAttribute,
  DriftError,
  DriftReading,
  DriftResource,
  ExcusedResource,
  JsonValue,
  SecretSet,
} from "@chant/core";
import { compareText } from "@chant/core/internal";
import { compareAddresses, parseResourceInstance, type ResourceInstance } from "../address/index.js";
import { objectName, type Plan, type PlanObject } from "../plan/plan.js";
import { readPlan } from "../plan/read-plan.js";
import { ValueTreeBuilder } from "../plan/value-tree.js";
import type { RootTree } from "../root/root.js";
import { findDeclared, type Place, placeOf } from "./declarations.js";
import { Derivations } from "./derivations.js";
import { groupBy } from "./group-by.js";
import { type Entries, type Judged, type Judgement, judgeOutput, judgeResource } from "./judge-change.js";
import type { EchoSource } from "./noise/echoes.js";
import { Siblings } from "./noise/siblings.js";
import { secretsOfPlan } from "./plan-secrets.js";
import { Redactor, type Subject } from "./redactor.js";
import { NO_PLAIN_OUTPUTS, namesSecret, type PlainOutputs } from "./secret-values.js";
import { printAddress, Selection } from "./selection.js";

/** What `judgePlan` looks at. */
interface PlanEvidence {
  /** The output of `show -json` for a normal plan. */
  readonly plan: JsonValue;
  readonly tree: RootTree;
  /** Only resources in these are reported. Empty means all, and outputs too. */
  readonly targets: readonly string[];
  /** Secrets known from elsewhere. It is only read. */
  readonly secrets: SecretSet;
  /** By default every output of another root counts as secret. */
  readonly plainOutputs?: PlainOutputs;
}

/** A resource or output that has something to report, not yet redacted. */
interface Case extends Subject {
  readonly judgement: Judgement;
  readonly heading: (
    isSecret: (key: string) => boolean,
  ) => Place & Pick<DriftResource, "address" | "type" | "previousAddress">;
}

interface Candidate {
  readonly object: PlanObject;
  readonly address: ResourceInstance;
  readonly previous: ResourceInstance | undefined;
  readonly entries: Entries;
}

/** Turns one plan into redacted findings. A plan that cannot vouch for every resource is an error, never clean. */
export function judgePlan({
  plan: json,
  tree,
  targets,
  secrets,
  plainOutputs = NO_PLAIN_OUTPUTS,
}: PlanEvidence): DriftReading {
  const selection = Selection.of(targets);
  if ("error" in selection) return selection;
  const read = readPlan(json);
  if ("error" in read) return read;
  const { plan } = read;
  const candidates = candidatesOf(plan, selection);
  if ("error" in candidates) return candidates;

  const trees = new ValueTreeBuilder();
  const derivations = new Derivations(plan.prior, plainOutputs);
  const siblings = new Siblings(plan, new Set(candidates.map(({ object }) => objectName(object))), trees);
  const cases = candidates.flatMap((candidate) =>
    resourceCase(candidate, plan, tree, trees, derivations, siblings),
  );
  if (selection.everything) cases.push(...outputCases(plan, tree, trees, derivations));
  const reportable = cases.filter(
    ({ judgement }) => judgement.status !== undefined || judgement.differences.length > 0,
  );
  if (reportable.length === 0) return { resources: [], noise: [], accepted: [], ...selection.matched() };
  return {
    ...report(reportable, new Redactor(secrets, secretsOfPlan(plan, plainOutputs), reportable)),
    ...selection.matched(),
  };
}

/** Joins each object's entries, and keeps the selected ones that have more to say than "no change". */
function candidatesOf(plan: Plan, selection: Selection): Candidate[] | { readonly error: DriftError } {
  if (!plan.complete) return incomplete();
  const objects = new Map<string, { object: PlanObject; entries: Entries }>();
  for (const object of plan.prior) objects.set(objectName(object), { object, entries: {} });
  for (const drift of plan.drift) objects.set(objectName(drift), { object: drift, entries: { drift } });
  for (const change of plan.changes) {
    const name = objectName(change);
    objects.set(name, { object: change, entries: { ...objects.get(name)?.entries, change } });
  }

  const candidates: Candidate[] = [];
  for (const { object, entries } of objects.values()) {
    const { drift, change } = entries;
    const quiet =
      drift === undefined && change?.action === "no-op" && !change.importing && !change.previousAddress;
    if (quiet && selection.everything) continue;
    const previousText = change?.previousAddress ?? drift?.previousAddress;
    const parsed = parseResourceInstance(object.address);
    const moved = previousText === undefined ? undefined : parseResourceInstance(previousText);
    if (!parsed.ok || moved?.ok === false) {
      const message = "The plan has a resource address that chant cannot read.";
      return {
        error: {
          code: "unsupported-plan",
          message,
          hint: "The engine may be newer than chant. Upgrade chant.",
        },
      };
    }
    if (!selection.takes(parsed.value, moved?.value) || quiet) continue;
    if (change === undefined && drift?.action !== "delete") {
      if (object.mode !== "managed") continue;
      // A normal plan has an entry for every managed resource. Only this shows that OpenTofu skipped some.
      if (object.deposed === undefined) return incomplete();
    }
    candidates.push({ object, address: parsed.value, previous: moved?.value, entries });
  }
  return candidates.sort(
    (a, b) =>
      compareAddresses(a.address, b.address) || compareText(a.object.deposed ?? "", b.object.deposed ?? ""),
  );
}

function incomplete(): { readonly error: DriftError } {
  return {
    error: {
      code: "incomplete-plan",
      message: "The plan leaves some resources out, so it cannot show that they are clean.",
      hint: "Apply what the engine defers, and check that no wrapper adds -target, -exclude or -refresh-only.",
    },
  };
}

function resourceCase(
  { object, address, previous, entries }: Candidate,
  plan: Plan,
  tree: RootTree,
  trees: ValueTreeBuilder,
  derivations: Derivations,
  siblings: Siblings,
): Case[] {
  const declared = findDeclared(tree, address, plan.configuration);
  if (object.mode !== "managed") {
    // A check's data source is read again by every apply, so it would be pending for ever.
    const forCheck =
      declared.resource?.check !== undefined || entries.change?.reason === "read_because_check_nested";
    if (forCheck || entries.change?.action !== "read") return [];
  }
  const judgement = judgeResource(entries, declared, trees, siblings);
  const echoed = new Map(judgement.differences.map(({ difference, sources }) => [difference.path, sources]));
  // An echo has none of the marks of what it repeats, and may be spelled differently.
  const isSecretSource = (source: EchoSource, holds: (text: string) => boolean): boolean => {
    const parsed = parseResourceInstance(source.address);
    if (source.sensitive || !parsed.ok) return true;
    const { nodes, resource } = findDeclared(tree, parsed.value);
    return derivations.reaches(nodes, resource?.body, [], holds);
  };
  return [
    {
      judgement,
      differences: judgement.differences.map(({ difference }) => difference),
      derivesFromSecret: (path, holds) =>
        echoed.get(path)?.some((source) => isSecretSource(source, holds)) ||
        derivations.reaches(declared.nodes, declared.resource?.body, path, holds),
      heading: (isSecret) => ({
        address: objectName({ address: printAddress(address, isSecret), deposed: object.deposed }),
        type: object.type,
        ...(previous === undefined ? {} : { previousAddress: printAddress(previous, isSecret) }),
        ...declared.place,
      }),
    },
  ];
}

function outputCases(plan: Plan, tree: RootTree, trees: ValueTreeBuilder, derivations: Derivations): Case[] {
  return [...plan.outputs]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, change]): Case => {
      const output = tree.top.module.outputs.get(name);
      const judgement = judgeOutput(change, trees);
      return {
        judgement,
        differences: judgement.differences.map(({ difference }) => difference),
        derivesFromSecret: (path, holds) =>
          namesSecret(name) || derivations.reaches([tree.top], output?.body, path, holds),
        heading: () => ({ address: `output.${name}`, ...(output && placeOf(output, tree)) }),
      };
    });
}

function report(
  cases: readonly Case[],
  redactor: Redactor,
): Record<"noise" | "accepted", ExcusedResource[]> & { resources: DriftResource[] } {
  const lists = {
    resources: [] as DriftResource[],
    noise: [] as ExcusedResource[],
    accepted: [] as ExcusedResource[],
  };
  for (const { judgement, heading } of cases) {
    const { status, action, differences } = judgement;
    const { address, ...rest } = heading((key) => redactor.hidesKey(key));
    const attributes = (chosen: readonly Judged[]): DriftAttribute[] =>
      chosen.map((judged) => attributeOf(judged, redactor));
    if (status !== undefined) {
      const findings = differences.filter(({ verdict }) => verdict.list === "resources");
      lists.resources.push({
        address,
        status,
        ...(action && { action }),
        ...rest,
        attributes: attributes(findings),
      });
    }
    const byReason = groupBy(differences, ({ verdict }) =>
      "reason" in verdict ? verdict.reason : undefined,
    );
    for (const excused of byReason.values()) {
      const verdict = excused[0]?.verdict;
      if (verdict === undefined || verdict.list === "resources") continue;
      lists[verdict.list].push({
        address,
        status: excused.some(({ cause }) => cause !== "not-applied") ? "changed" : "pending",
        ...rest,
        attributes: attributes(excused),
        reason: verdict.reason,
      });
    }
  }
  return lists;
}

function attributeOf({ difference, cause }: Judged, redactor: Redactor): DriftAttribute {
  const { path, recorded, live, desired, sensitive } = redactor.redact(difference);
  return {
    path,
    cause,
    recorded,
    live,
    ...(difference.desired.hasUnknown ? { desiredUnknown: true } : { desired }),
    ...(sensitive && { sensitive }),
  };
}

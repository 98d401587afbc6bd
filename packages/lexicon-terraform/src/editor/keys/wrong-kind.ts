import type { EditorDiagnostic } from "@chant/core";
import { asReference, type Block, type Expression } from "@chant/hcl";
import type { FileView } from "../view.js";
import { AWS_DISTINCT, AWS_PREFIXED } from "./aws-catalog.js";
import { catalogTargets, siteOf, type Target } from "./targets.js";
import { type Origin, Tracer } from "./trace.js";

/** `aws_default_vpc` is a VPC, and `aws_alb` a load balancer. */
function kindOf(type: string): string {
  return type.replace(/^aws_(?:default_)?/, "").replace(/^alb/, "lb");
}

function isDistinct(type: string): boolean {
  return (
    type.startsWith("aws_") && (AWS_PREFIXED.includes(kindOf(type)) || AWS_DISTINCT.includes(kindOf(type)))
  );
}

function isWrong({ type, attribute }: Origin, argument: string, targets: readonly Target[]): boolean {
  if (!isDistinct(type)) return false;
  const kind = kindOf(type);
  const same = targets.filter((target) => kindOf(target.type) === kind);
  // An id that is a name may be given to something else on purpose, as when a role is named after a bucket.
  const named = kind === "s3_bucket" || kind === "iam_role";
  if (same.length === 0) {
    const wantsName = targets.some((each) => each.attribute === "name" || each.type === "aws_s3_bucket");
    return attribute === "arn" || (attribute === "id" && !(named && wantsName));
  }
  if (same.some((target) => target.attribute === attribute)) return false;
  if (/_arns?$/.test(argument))
    return attribute === "name" || (attribute === "id" && (named || AWS_PREFIXED.includes(kind)));
  return attribute === "arn" && /_ids?$/.test(argument) && AWS_PREFIXED.includes(kind);
}

function referencesOf(value: Expression): Expression[] {
  if (value.kind === "tuple") return value.items.flatMap(referencesOf);
  if (value.kind === "conditional") return [value.whenTrue, value.whenFalse].flatMap(referencesOf);
  // What a variable holds is for its caller to get right.
  const root = asReference(value)?.root;
  return root === undefined || root === "var" ? [] : [value];
}

// These take several kinds of thing.
const LOOSE = ["alarm_actions", "ok_actions", "target_id", "gateway_id", "service_role"];

/** Warns where an argument of an AWS resource is given an identifier that cannot be what it points at. */
export function wrongKeyDiagnostics(view: FileView): EditorDiagnostic[] {
  const found: EditorDiagnostic[] = [];
  const tracer = new Tracer(view);
  const visit = (block: Block, outer: readonly Block[]): void => {
    const blocks = [...outer, block];
    for (const { name, value } of block.body.attributes) {
      const site = siteOf(blocks, name);
      if (site?.owner === undefined) return;
      const targets = LOOSE.includes(name) ? [] : catalogTargets(view.session, site);
      const [wanted] = targets;
      if (!wanted || !targets.every(({ type }) => isDistinct(type))) continue;
      for (const reference of referencesOf(value)) {
        const origins = tracer.expression(reference);
        const [origin] = origins;
        if (!origin || !origins.every((each) => isWrong(each, name, targets))) continue;
        const [from, to] = [reference.start, reference.end].map((at) => view.file.lines.position(at));
        if (!from || !to) continue;
        found.push({
          code: "wrong-key",
          severity: "warning",
          message: `"${name}" takes the ${wanted.attribute} of an ${wanted.type}, but this is the ${origin.attribute} of an ${origin.type}.`,
          hint: `Refer to ${wanted.type}.NAME.${wanted.attribute}.`,
          file: view.file.path,
          line: from.line,
          column: from.column,
          endLine: to.line,
          endColumn: to.column,
        });
      }
    }
    for (const inner of block.body.blocks) visit(inner, blocks);
  };
  for (const block of view.syntax.body.blocks) visit(block, []);
  return found;
}

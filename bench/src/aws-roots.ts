import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Moto } from "@chant/tools";
import { timeCommand } from "./command.js";

const BUCKET = "state";

/** Where and with what the roots are made. */
export interface Estate {
  readonly scratch: string;
  readonly roots: readonly string[];
  readonly moto: Moto;
  readonly engine: string;
  readonly env: Readonly<Record<string, string>>;
}

/** Each resource has one instance for each name, so that one apply can serve every root. */
function resources(names: readonly string[]): string {
  const block = (type: string, body: string): string =>
    `resource "${type}" "this" {\nfor_each = toset(${JSON.stringify(names)})\n${body}\n}\n`;
  const statement = (rest: string): string =>
    `jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", ${rest} }] })`;
  return [
    block("aws_s3_bucket", "bucket = each.key"),
    block("aws_ssm_parameter", 'name = each.key\ntype = "SecureString"\nvalue = "not-a-real-secret"'),
    block("aws_security_group", "name = each.key"),
    block(
      "aws_vpc_security_group_ingress_rule",
      'security_group_id = aws_security_group.this[each.key].id\nip_protocol = "tcp"\nfrom_port = 443\nto_port = 443\ncidr_ipv4 = "10.0.0.0/8"',
    ),
    block(
      "aws_iam_role",
      `name = each.key\nassume_role_policy = ${statement('Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" }')}`,
    ),
    block(
      "aws_iam_role_policy",
      `name = "read"\nrole = aws_iam_role.this[each.key].id\npolicy = ${statement('Action = "s3:GetObject", Resource = "*"')}`,
    ),
  ].join("");
}

/**
 * Makes applied and initialised roots in `plain`, and the same as Terragrunt units in `units`. They share
 * one `init` and one `apply`, whose state is then split, since each start of the provider takes seconds.
 */
export async function applyRoots({ scratch, roots, moto, engine, env }: Estate): Promise<void> {
  await moto.createBucket(BUCKET);
  const seed = join(scratch, "seed");
  // The key is given to `init`, so that the backend block, and with it the engine's record, fits every root.
  const keyless = moto.hcl({ bucket: BUCKET, key: "" }).replace(/^ *key +=.*\n/m, "");
  mkdirSync(seed);
  writeFileSync(join(seed, "main.tf"), keyless + resources(roots));
  const script = '"$0" init -input=false -backend-config=key=seed; "$0" apply -input=false -auto-approve';
  await timeCommand({ argv: ["sh", "-ec", script, engine], cwd: seed, env: { ...env, GOGC: "400" } });

  const state: { resources: { instances: { index_key: string }[] }[] } = JSON.parse(
    await moto.s3("GET", `${BUCKET}/seed`),
  );
  for (const root of roots) {
    const own = state.resources.map((resource) => ({
      ...resource,
      instances: resource.instances.filter((instance) => instance.index_key === root),
    }));
    await moto.s3("PUT", `${BUCKET}/${root}`, JSON.stringify({ ...state, resources: own }));

    const plain = join(scratch, "plain", root);
    cpSync(seed, plain, { recursive: true, verbatimSymlinks: true });
    writeFileSync(join(plain, "main.tf"), keyless + resources([root]));
    const record = join(plain, ".terraform", "terraform.tfstate");
    writeFileSync(record, readFileSync(record, "utf8").replace('"seed"', JSON.stringify(root)));

    const unit = join(scratch, "units", root);
    mkdirSync(unit, { recursive: true });
    cpSync(join(seed, ".terraform.lock.hcl"), join(unit, ".terraform.lock.hcl"));
    writeFileSync(join(unit, "main.tf"), moto.hcl({ bucket: BUCKET, key: root }) + resources([root]));
    writeFileSync(join(unit, "terragrunt.hcl"), "");
  }
}

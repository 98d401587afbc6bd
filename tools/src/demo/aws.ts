import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Moto, startMoto } from "../moto.js";
import type { Demo, Stage } from "./stage.js";

const reports = ["drift.html", "drift.md", "drift.sarif", "drift.json"] as const;

export const aws: Demo = {
  summary: "Find an open port and an added policy among the noise of the real AWS provider",
  example: "aws",
  providers: ["aws"],
  needsServer: true,
  async play(stage) {
    const moto = await startMoto();
    try {
      await moto.createBucket("shop-tfstate");
      const config = join(stage.dir, "..", "aws-config");
      const keys = "aws_access_key_id = test\naws_secret_access_key = test";
      writeFileSync(config, `[profile chant-moto]\nendpoint_url = ${moto.url}\n${keys}\n`);
      await tell(stage.withEnv({ AWS_CONFIG_FILE: config, AWS_ENDPOINT_URL: moto.url, GOGC: "400" }), moto);
    } finally {
      await moto.stop();
    }
  },
};

async function tell(stage: Stage, moto: Moto): Promise<void> {
  stage.say(
    `1. Apply four roots with ${stage.engine} and the real AWS provider, to an emulator on loopback.`,
  );
  await Promise.all([stage.apply("network"), stage.apply("storage")]);
  await stage.apply("checkout");
  await stage.apply("inventory");

  stage.say("2. The provider already reports differences. chant counts them as noise, and finds nothing.");
  await stage.chant(["lifecycle", "drift"], 0);
  console.log("(The ignore rule has nothing to accept yet, so it is reported as stale.)");

  stage.say("3. During the day, people and jobs change things outside the code.");
  const ssh = await tamper(moto);

  stage.say("4. The nightly run finds each change, rates it, says what to do, and writes four reports.");
  await stage.chant(["lifecycle", "drift", ...reports.flatMap((file) => ["--output", file])], 2);
  const kept = mkdtempSync(join(tmpdir(), "chant-reports-"));
  for (const file of reports) copyFileSync(join(stage.dir, file), join(kept, file));

  stage.say("5. Someone closes the port. Against the last report, that is resolved and the tag continues.");
  await moto.query("ec2", "RevokeSecurityGroupIngress", ssh);
  await stage.chant(
    ["lifecycle", "drift", "--unit", "network", "--baseline", "drift.json", "--fail-on", "high"],
    0,
  );
  console.log("Nothing of high severity is left in this root, so the exit code is 0.");

  stage.say("The reports of step 4 are yours to open:");
  for (const file of reports) console.log(`  ${pathToFileURL(join(kept, file))}`);
}

/** Gives the fields of the rule that it opens. */
async function tamper(moto: Moto): Promise<Record<string, string>> {
  const did = (what: string): void => console.log(`  ${what}`);
  const group = await moto.query("ec2", "DescribeSecurityGroups", {
    "Filter.1.Name": "group-name",
    "Filter.1.Value.1": "shop-ingress",
  });
  const ssh = {
    GroupId: /sg-\w+/.exec(group)?.[0] ?? "",
    "IpPermissions.1.IpProtocol": "tcp",
    "IpPermissions.1.FromPort": "22",
    "IpPermissions.1.ToPort": "22",
    "IpPermissions.1.IpRanges.1.CidrIp": "0.0.0.0/0",
  };
  await moto.query("ec2", "AuthorizeSecurityGroupIngress", ssh);
  did("opened port 22 to the world");

  await moto.query("iam", "PutRolePolicy", {
    RoleName: "shop-checkout",
    PolicyName: "debugging",
    PolicyDocument: JSON.stringify({
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Action: "*", Resource: "*" }],
    }),
  });
  did("let the checkout role do anything");

  await moto.query("ec2", "CreateTags", {
    "ResourceId.1": /vpc-\w+/.exec(group)?.[0] ?? "",
    "Tag.1.Key": "Owner",
    "Tag.1.Value": "on-call",
  });
  did("tagged the VPC");

  const put = (Name: string, Type: string, Value: string): Promise<string> =>
    moto.json("ssm", "PutParameter", { Name, Type, Value, Overwrite: true });
  await put("/shop/checkout/api-key", "SecureString", "example-key-two");
  did("changed the API key");

  await moto.json("ssm", "DeleteParameter", { Name: "/shop/checkout/currency" });
  did("deleted a parameter");

  await put("/shop/storage/schema-version", "String", "42");
  did("raised the schema version, which is under ignore_changes");

  await moto.json("ssm", "AddTagsToResource", {
    ResourceType: "Parameter",
    ResourceId: "/shop/storage/retention-days",
    Tags: [{ Key: "CostCenter", Value: "4711" }],
  });
  did("set a cost center, which a drift.ignore rule accepts");
  return ssh;
}

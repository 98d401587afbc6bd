import { type Command, Option } from "commander";
import { define } from "./define.js";
import { formatOption } from "./flags.js";

/** Declares the commands of `chant registry` that write to a store. */
export function addPublishing(registry: Command): void {
  const publish = define(
    registry,
    "publish",
    "publish a module, or every module that has changed",
    "chant registry publish modules/vpc --version 1.2.0 --store s3://acme-modules --namespace acme",
    () => import("./commands/registry-publish.js"),
  )
    .argument("[dir]", "the module's folder; with --changed, the folder to look in")
    .option("--version <version>", "the version to publish")
    .addOption(
      new Option("--bump <part>", "count on from the newest version; auto goes by the interface")
        .choices(["major", "minor", "patch", "auto"])
        .conflicts("version"),
    )
    .option("--changed", "publish each module whose package differs from its newest published one")
    .option("--dry-run", "show the files, the changes and the version, and write nothing")
    .option("--force", "allow a breaking change in a minor or patch version")
    .option("--moved", "allow an address that was last published from another folder")
    .option("--namespace <namespace>", "the first part of the address (default: from the config)")
    .addOption(new Option("--name <name>", "the second part (default: from the folder)").conflicts("changed"))
    .option("--system <system>", "the last part, such as aws");

  const deprecate = define(
    registry,
    "deprecate",
    "advise against a version, which still installs",
    'chant registry deprecate acme/vpc/aws 1.2.0 --reason "Opens port 22. Use 1.2.1."',
    () => import("./commands/registry-deprecate.js"),
  )
    .argument("<module>", "NAMESPACE/NAME/SYSTEM")
    .argument("<version>", "one published version")
    .option("--reason <text>", "why, and what to use in its place")
    .addOption(new Option("--undo", "take the deprecation back").conflicts("reason"));

  const reindex = define(
    registry,
    "reindex",
    "rebuild the version lists, the catalog and the site from the releases",
    "chant registry reindex --store s3://acme-modules",
    () => import("./commands/registry-reindex.js"),
  ).summary("rebuild a store's lists, catalog and site");

  for (const command of [publish, deprecate, reindex]) {
    command
      .option("--store <store>", "a folder or s3://BUCKET (default: registry.store)")
      .option("--prefix <prefix>", "the key prefix in the store (default: registry.prefix)");
    if (command !== deprecate) {
      command.option("--host <host>", "the host that sources name (default: registry.host)");
    }
    command.addOption(formatOption());
  }
}

import { parentOf } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import type { Resource } from "../../module/module.js";
import { isSample } from "../../root/discovery.js";
import { auditView, type Target } from "../view.js";
import { isOff, settingsOf } from "./aws-settings.js";

/** Settings that hold for a whole account. */
const ACCOUNT_WIDE = /aws_ebs_encryption_by_default|aws_s3_account_public_access_block/;

/**
 * Whether one of an account-wide resource's switches may be on. The target's own resources decide. Without any,
 * those of the whole project count, since nothing tells which roots share an account.
 */
export function accountMayHave(
  target: Target,
  type: string,
  switches: readonly string[],
  byDefault: boolean,
): boolean {
  const view = target.once(auditView);
  const own = view.resources(type).filter(({ mode }) => mode === "managed");
  if (own.length > 0) {
    return own.some((resource) =>
      switches.some((name) => {
        const value = settingsOf(resource).get(name);
        return value === undefined ? byDefault : !isOff(value);
      }),
    );
  }
  const seen = new Set(view.modules.map(({ dir }) => dir));
  return target.model.once(accountResources).some(
    ({ dir, resource }) =>
      resource.type === type &&
      !seen.has(dir) &&
      switches.some((name) => {
        const node = resource.body.attributes.get(name)?.node.value;
        return node === undefined ? byDefault : !(node.kind === "literal" && node.value === false);
      }),
  );
}

function accountResources(model: TerraformModel): { dir: string; resource: Resource }[] {
  const paths = model.host.search().paths.filter((path) => /\.(?:tf|tofu)(?:\.json)?$/.test(path));
  const folders = new Set<string>();
  for (const path of paths)
    for (let at = parentOf(path); !folders.has(at); at = parentOf(at)) folders.add(at);
  const holding = paths.filter((path) => {
    const text = model.host.readText(path);
    return text.ok && ACCOUNT_WIDE.test(text.value);
  });
  return [...new Set(holding.map(parentOf))]
    .filter((dir) => !isSample(dir, folders))
    .flatMap((dir) =>
      [...model.module(dir, "opentofu").resources.values()].map((resource) => ({ dir, resource })),
    )
    .filter(({ resource }) => resource.mode === "managed" && ACCOUNT_WIDE.test(resource.type));
}

import type { AuditRule } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { publicBuckets } from "./aws-buckets.js";
import { broadPolicies, wildcardPolicies } from "./aws-iam.js";
import { openPorts, PORT_LIST } from "./aws-ports.js";
import { distinct } from "./aws-settings.js";
import { unencryptedStores } from "./aws-storage.js";

const paragraphs = (...texts: readonly string[]): string => texts.join("\n\n");

/** The rules about AWS resources. */
export const awsRules: readonly AuditRule<TerraformModel>[] = [
  {
    id: "aws-open-port",
    category: "AWS",
    severity: "error",
    recommended: true,
    summary: "A security group opens a sensitive port to the whole internet.",
    details: paragraphs(
      "Scanners find an open port for administration or data within minutes. The rule reads inline, dynamic and separate ingress rules from `0.0.0.0/0` or `::/0`, with ranges of ports and all protocols.",
      `The ports are ${PORT_LIST}.`,
    ),
    hint: "Allow only the addresses or security groups that need the port.",
    check: distinct(openPorts),
  },
  {
    id: "aws-iam-wildcard",
    category: "AWS",
    severity: "error",
    recommended: true,
    summary: "An IAM policy allows every action on every resource.",
    details: paragraphs(
      "Whoever holds the policy controls the account. `iam:*` counts too, since it can grant the rest. The rule reads policies of roles, users, groups and permission sets, from text, `jsonencode`, `file`, `templatefile` and `aws_iam_policy_document`, even when parts of them are unknown.",
      "It stays quiet about `Deny`, statements with a condition, permission boundaries, service control policies, and the policies of keys and other resources.",
    ),
    hint: "List the actions and resources that are needed.",
    check: distinct(wildcardPolicies),
  },
  {
    id: "aws-iam-service-wildcard",
    category: "AWS",
    severity: "warning",
    recommended: false,
    summary: "An IAM policy allows a whole service on every resource, or every action on some.",
    details:
      "A statement such as `s3:*` on `*` grows with each action that AWS adds. The rule reads the same policies as `aws-iam-wildcard`, and leaves to it those that it finds.",
    hint: "List the actions that are needed, or name the resources.",
    check: distinct(broadPolicies),
  },
  {
    id: "aws-public-bucket",
    category: "AWS",
    severity: "error",
    recommended: true,
    summary: "An S3 bucket is open to everyone.",
    details: paragraphs(
      "The rule finds a public ACL, a grant to all users or all AWS accounts, and a bucket policy that allows any principal with no condition.",
      "It stays quiet when a public access block may cover the bucket: its own, or one for the account anywhere in the project. For a bucket that is meant to be public, ignore the finding with that reason.",
    ),
    hint: "Remove the public access, and add an aws_s3_bucket_public_access_block.",
    check: distinct(publicBuckets),
  },
  {
    id: "aws-unencrypted-storage",
    category: "AWS",
    severity: "warning",
    recommended: true,
    summary: "A volume, database, file system or cache does not turn on encryption at rest.",
    details: paragraphs(
      "Most stores cannot be encrypted later without being replaced. The rule reads EBS, RDS, DocumentDB, Neptune, EFS, Redshift, ElastiCache, DAX and OpenSearch. For Redshift, Valkey and the disks of instances, only an explicit `false` counts.",
      "It stays quiet about replicas and restores, which inherit their encryption, about S3, which always encrypts, about Aurora, which encrypts each new cluster, and about EBS when the project has an `aws_ebs_encryption_by_default`.",
    ),
    hint: "Set it to true. That replaces a store that exists, so move its data first.",
    check: distinct(unencryptedStores),
  },
];

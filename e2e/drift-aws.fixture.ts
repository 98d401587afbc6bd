import type { Moto } from "@chant/tools";

export const secrets = { applied: "CANARY-applied", tampered: "CANARY-tampered", deleted: "CANARY-deleted" };

/** One root in which each parent has a sibling that it echoes. The group's is in another module. */
export const awsRoot: Readonly<Record<string, string>> = {
  "app/main.tf": `resource "aws_s3_bucket" "logs" {
  bucket = "app-logs"
}
resource "aws_s3_bucket_versioning" "logs" {
  bucket = aws_s3_bucket.logs.id
  versioning_configuration { status = "Enabled" }
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = { Name = "main" }
}
resource "aws_security_group" "web" {
  name   = "web"
  vpc_id = aws_vpc.main.id
}
module "https" {
  source = "../modules/https"
  group  = aws_security_group.web.id
}

resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
}
resource "aws_route_table" "public" {
  vpc_id = aws_vpc.main.id
}
resource "aws_route" "out" {
  route_table_id         = aws_route_table.public.id
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_internet_gateway.main.id
}
resource "aws_network_acl" "public" {
  vpc_id = aws_vpc.main.id
}
resource "aws_network_acl_rule" "https" {
  network_acl_id = aws_network_acl.public.id
  rule_number    = 100
  protocol       = "tcp"
  rule_action    = "allow"
  cidr_block     = "10.0.0.0/8"
  from_port      = 443
  to_port        = 443
}

resource "aws_iam_role" "app" {
  name               = "app"
  assume_role_policy = <<-EOT
    { "Version": "2012-10-17", "Statement": [
      { "Effect": "Allow", "Action": ["sts:AssumeRole"], "Principal": { "Service": "ec2.amazonaws.com" } } ] }
  EOT
}
resource "aws_iam_role_policy" "read" {
  name   = "read"
  role   = aws_iam_role.app.id
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["s3:GetObject"], Resource = "*" }]
  })
}

resource "aws_ssm_parameter" "colour" {
  name           = "/colour"
  type           = "String"
  insecure_value = "blue"
}
resource "aws_ssm_parameter" "secret" {
  name  = "/secret"
  type  = "SecureString"
  value = "${secrets.applied}"
}
resource "aws_ssm_parameter" "gone" {
  name  = "/gone"
  type  = "SecureString"
  value = "${secrets.deleted}"
}
resource "aws_ssm_parameter" "release" {
  name           = "/release"
  type           = "String"
  insecure_value = "one"
  lifecycle { ignore_changes = [insecure_value] }
}
`,
  "modules/https/main.tf": `variable "group" {}
resource "aws_vpc_security_group_ingress_rule" "this" {
  security_group_id = var.group
  ip_protocol       = "tcp"
  from_port         = 443
  to_port           = 443
  cidr_ipv4         = "10.0.0.0/8"
}
`,
};

/** Changes what `awsRoot` made, behind the engine's back. */
export async function tamper(moto: Moto): Promise<void> {
  const group = await moto.query("ec2", "DescribeSecurityGroups", {
    "Filter.1.Name": "group-name",
    "Filter.1.Value.1": "web",
  });
  await moto.query("ec2", "AuthorizeSecurityGroupIngress", {
    GroupId: /sg-\w+/.exec(group)?.[0] ?? "",
    "IpPermissions.1.IpProtocol": "tcp",
    "IpPermissions.1.FromPort": "22",
    "IpPermissions.1.ToPort": "22",
    "IpPermissions.1.IpRanges.1.CidrIp": "0.0.0.0/0",
  });
  await moto.query("ec2", "CreateTags", {
    "ResourceId.1": /vpc-\w+/.exec(group)?.[0] ?? "",
    "Tag.1.Key": "Owner",
    "Tag.1.Value": "on-call",
  });
  await moto.query("iam", "PutRolePolicy", {
    RoleName: "app",
    PolicyName: "backdoor",
    PolicyDocument: JSON.stringify({
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Action: "*", Resource: "*" }],
    }),
  });
  for (const [Name, Type, Value] of [
    ["/colour", "String", "green"],
    ["/secret", "SecureString", secrets.tampered],
    ["/release", "String", "two"],
  ]) {
    await moto.json("ssm", "PutParameter", { Name, Type, Value, Overwrite: true });
  }
  await moto.json("ssm", "DeleteParameter", { Name: "/gone" });
}

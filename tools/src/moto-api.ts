/** Calls to moto's AWS APIs. Each gives the body of the answer, and throws if the call fails. */
export interface AwsApi {
  /** A form-encoded API, such as `query("iam", "PutRolePolicy", { RoleName: "x" })`. */
  query(service: keyof typeof versions, action: string, fields?: Record<string, string>): Promise<string>;
  /** A JSON API, such as `json("ssm", "DeleteParameter", { Name: "/x" })`. */
  json(service: keyof typeof targets, action: string, input: object): Promise<string>;
  /** An S3 request, such as `s3("GET", "bucket/key")`. */
  s3(method: string, path: string, body?: string): Promise<string>;
  createBucket(name: string): Promise<void>;
}

export const region = "us-east-1";

const versions = { autoscaling: "2011-01-01", ec2: "2016-11-15", iam: "2010-05-08" } as const;
const targets = { dynamodb: "DynamoDB_20120810", sqs: "AmazonSQS", ssm: "AmazonSSM" } as const;

export function awsApi(url: string): AwsApi {
  async function send(
    service: string,
    request: { method: string; path: string; headers: Record<string, string>; body: string | undefined },
  ): Promise<string> {
    // moto checks no signature. It only picks the service and region from the credential's scope.
    const scope = `test/20250101/${region}/${service}/aws4_request`;
    const authorization = `AWS4-HMAC-SHA256 Credential=${scope}, SignedHeaders=host, Signature=0`;
    const response = await fetch(`${url}/${request.path}`, {
      method: request.method,
      headers: { authorization, ...request.headers },
      body: request.body ?? null,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`moto's ${service} answered ${response.status}: ${text}`);
    return text;
  }

  const s3: AwsApi["s3"] = (method, path, body) =>
    send("s3", { method, path, headers: { "content-type": "application/octet-stream" }, body });
  return {
    query: (service, action, fields) =>
      send(service, {
        method: "POST",
        path: "",
        headers: { "content-type": "application/x-www-form-urlencoded" },
        body: new URLSearchParams({ Action: action, Version: versions[service], ...fields }).toString(),
      }),
    json: (service, action, input) =>
      send(service, {
        method: "POST",
        path: "",
        headers: {
          "content-type": "application/x-amz-json-1.1",
          "x-amz-target": `${targets[service]}.${action}`,
        },
        body: JSON.stringify(input),
      }),
    s3,
    createBucket: async (name) => void (await s3("PUT", name)),
  };
}

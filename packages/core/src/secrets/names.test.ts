import { expect, it } from "vitest";
import { looksSecret, redactUrlCredentials } from "./names.js";

it("tells a secret's name from a name that describes one", () => {
  const secret =
    "password PGPASSWORD clientSecret private_key_pem AWS_SECRET_ACCESS_KEY api-key secret_string token2 password_wo";
  const plain =
    "secret_arn token_ttl kms_key_id key public_key password_length bypass value secret_name ssh_key_name";
  expect(secret.split(" ").filter((name) => !looksSecret(name))).toEqual([]);
  expect(plain.split(" ").filter(looksSecret)).toEqual([]);
});

it.each([
  ["see https://u:p@ss@h/x", "see https://(sensitive)@h/x"],
  ["https://h/x?ref=v1&token=abc&sig=d", "https://h/x?ref=v1&token=(sensitive)&sig=(sensitive)"],
  ["ssh://git@h/x and https://h/a@b", "ssh://git@h/x and https://h/a@b"],
])("redacts %s", (text, expected) => {
  expect(redactUrlCredentials(text)).toBe(expected);
  expect(redactUrlCredentials(expected)).toBe(expected);
});

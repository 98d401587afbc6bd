import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { settingsOf } from "./settings.js";

function withFile(text) {
  const folder = mkdtempSync(join(tmpdir(), "chant-profile-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "temporal.toml"), text);
  return { TEMPORAL_CONFIG_FILE: join(folder, "temporal.toml") };
}

it("puts the flag before the variables, and those before the profile", () => {
  const file = withFile('[profile.prod]\naddress = "127.0.0.1:1"\nnamespace = "filed"\napi_key = "key"\n');
  const env = { ...file, TEMPORAL_PROFILE: "prod", TEMPORAL_API_KEY: "" };
  expect(settingsOf({ env })).toMatchObject({
    namespace: "filed",
    connection: { address: "127.0.0.1:1", apiKey: "key", tls: true },
  });
  const more = { ...env, TEMPORAL_NAMESPACE: "set", TEMPORAL_ADDRESS: "127.0.0.1:2" };
  expect(settingsOf({ address: "127.0.0.1:3", env: more })).toMatchObject({
    namespace: "set",
    connection: { address: "127.0.0.1:3" },
  });
});

it("refuses bad settings without quoting a key", () => {
  const env = withFile("[profile.default]\napi_key = CANARY\n");
  expect(() => settingsOf({ env })).toThrow(/^Temporal's settings cannot be read(?![\s\S]*CANARY)/);
  expect(() => settingsOf({ env: { ...withFile(""), TEMPORAL_PROFILE: "absent" } })).toThrow("absent");
  expect(() => settingsOf({ address: "https://127.0.0.1:1", env: withFile("") })).toThrow("HOST:PORT");
});

import { createHash } from "node:crypto";
import type { Effects } from "@chant/core";
import * as z from "zod";
import { MAX_ARCHIVE_BYTES } from "./fetch-archive.js";
import { ask, basic, type HttpAnswer } from "./fetch-http.js";
import { dockerLogin, jsonAs } from "./versions-docker.js";
import { failure } from "./versions-package.js";

const MAX_DOCUMENT_BYTES = 16_000_000;
const MAX_PAGES = 200;
const MANIFEST = "application/vnd.oci.image.manifest.v1+json";
const DIGEST = /^(sha256|sha512):[0-9a-f]+$/;

const tagsSchema = z.object({ tags: z.array(z.string()).nullable() });
const tokenSchema = z.object({ token: z.string().optional(), access_token: z.string().optional() });
const manifestSchema = z.object({
  layers: z.array(z.object({ mediaType: z.string(), digest: z.string().regex(DIGEST) })),
});

/** One repository of an OCI registry, over HTTPS. */
export class OciRepository {
  readonly #effects: Effects;
  readonly #timeoutMs: number;
  readonly #name: string;
  readonly #base: URL;
  #authorization: string | undefined;

  constructor(url: URL, effects: Effects, timeoutMs: number) {
    this.#effects = effects;
    this.#timeoutMs = timeoutMs;
    this.#name = url.pathname.slice(1);
    if (!/^[a-z0-9][a-z0-9._/-]*$/.test(this.#name) || !URL.canParse(`https://${url.host}`)) {
      throw failure("The source is not an OCI repository.", "Write oci://HOST/REPOSITORY?tag=TAG.");
    }
    this.#base = new URL(`https://${url.host}/v2/${this.#name}/`);
  }

  async tags(): Promise<string[]> {
    const pages: string[][] = [];
    let url = new URL("tags/list?n=1000", this.#base);
    while (pages.length < MAX_PAGES) {
      const answer = await this.#get(url);
      pages.push(this.#read(answer, tagsSchema, "a list of tags").tags ?? []);
      const next = /<([^<>]*)>[^,<]*;\s*rel="?next\b/.exec(answer.headers.get("link") ?? "")?.[1];
      if (next === undefined) return pages.flat();
      if (!URL.canParse(next, url.href) || new URL(next, url).origin !== url.origin) {
        throw failure(`${url.host} gives its next page of tags on another host.`);
      }
      url = new URL(next, url);
    }
    throw failure(`${url.host} gives more than ${MAX_PAGES} pages of tags.`);
  }

  /** The digest of a tag or digest, and of its module's layer. Undefined when there is no such thing. */
  async manifest(reference: string): Promise<{ digest: string; layer: string | undefined } | undefined> {
    if (!DIGEST.test(reference) && !/^\w[\w.-]{0,127}$/.test(reference)) return undefined;
    const answer = await this.#get(new URL(`./manifests/${reference}`, this.#base), MANIFEST);
    if (answer.status === 404) return undefined;
    const { layers } = this.#read(answer, manifestSchema, "a manifest");
    if (DIGEST.test(reference)) this.#verify(answer.body, reference);
    return {
      digest: `sha256:${createHash("sha256").update(answer.body).digest("hex")}`,
      layer: layers.find((each) => each.mediaType === "archive/zip")?.digest,
    };
  }

  /** A version's zip. */
  async archive(reference: string): Promise<Buffer> {
    const layer = (await this.manifest(reference))?.layer;
    if (layer === undefined) throw failure(`${this.#name} holds no module package at that version.`);
    const answer = await this.#get(new URL(`./blobs/${layer}`, this.#base), "*/*", MAX_ARCHIVE_BYTES);
    this.#expectOk(answer);
    this.#verify(answer.body, layer);
    return answer.body;
  }

  #verify(bytes: Buffer, digest: string): void {
    const [algorithm = "", hex] = digest.split(":");
    if (createHash(algorithm).update(bytes).digest("hex") !== hex) {
      throw failure(`What ${this.#base.host} sent does not match ${digest}.`);
    }
  }

  #expectOk({ status }: HttpAnswer): void {
    if (status === 200) return;
    const { host } = this.#base;
    const hint = status === 401 || status === 403 ? `Run \`docker login ${host}\`.` : "Check the source.";
    throw failure(`${host} answered ${status} for ${this.#name}.`, hint);
  }

  #read<T>(answer: HttpAnswer, schema: z.ZodType<T>, what: string): T {
    this.#expectOk(answer);
    const document = jsonAs(schema, answer.body.toString());
    if (document === undefined) throw failure(`What ${this.#base.host} sent is not ${what}.`);
    return document;
  }

  async #get(url: URL, accept = "application/json", maxBytes = MAX_DOCUMENT_BYTES): Promise<HttpAnswer> {
    const request = { url, accept, maxBytes, timeoutMs: this.#timeoutMs };
    const first = await ask(this.#effects, { ...request, authorization: this.#authorization });
    if (first.status !== 401 || !first.own) return first;
    const authorization = await this.#meet(first.headers.get("www-authenticate") ?? "");
    if (authorization === undefined) return first;
    this.#authorization = authorization;
    return ask(this.#effects, { ...request, authorization });
  }

  /** The `Authorization` header that meets a challenge. */
  async #meet(challenge: string): Promise<string | undefined> {
    const { host } = this.#base;
    const login = await dockerLogin(host, this.#name, this.#effects);
    const password = login && "user" in login ? basic(login.user, login.password) : undefined;
    if (!/^bearer\s/i.test(challenge)) return password;
    const field = (name: string): string | undefined =>
      new RegExp(`\\b${name}="?([^",]*)`, "i").exec(challenge)?.[1];
    const realm = field("realm") ?? "";
    if (!realm.startsWith("https://") || !URL.canParse(realm)) {
      throw failure(`${host} asks for a login at a URL that is not HTTPS.`);
    }
    const url = new URL(realm);
    const service = field("service");
    const fields = { ...(service && { service }), scope: `repository:${this.#name}:pull` };
    const form =
      login && "refresh" in login
        ? new URLSearchParams({
            ...fields,
            grant_type: "refresh_token",
            refresh_token: login.refresh,
            client_id: "chant",
          })
        : undefined;
    if (!form) for (const [name, value] of Object.entries(fields)) url.searchParams.set(name, value);
    const answer = await ask(this.#effects, {
      url,
      maxBytes: MAX_DOCUMENT_BYTES,
      timeoutMs: this.#timeoutMs,
      ...(form ? { form } : { authorization: password }),
    });
    const { token, access_token } = this.#read(answer, tokenSchema, "a token");
    const bearer = token || access_token;
    return bearer && `Bearer ${bearer}`;
  }
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { EditorWorkspace } from "@chant/core";
import { defaultRegistryHost, normalizeHost } from "@chant/registry/address";

export const ALLOW_ACTION = "read-catalog";

/** The most hosts that sources can add, and the most that the user is asked about. */
const MAX_NAMED = 16;
const MAX_QUESTIONS = 3;

/** These have no catalog, or are reserved for documentation. */
function isPointless(host: string): boolean {
  return (
    host === defaultRegistryHost("opentofu") ||
    host === defaultRegistryHost("terraform") ||
    /(?:^|\.)(?:invalid|example|example\.(?:com|net|org))\.?(?::\d+)?$/.test(host)
  );
}

/** Which registries a project uses, and which of them may get a request. */
export class RegistryHosts {
  readonly #workspace: EditorWorkspace;
  readonly #configured: ReadonlySet<string>;
  readonly #named = new Set<string>();
  readonly #checking = new Set<string>();
  readonly #offered = new Set<string>();
  readonly #agreed = new Set<string>();

  constructor(workspace: EditorWorkspace, settings: readonly string[]) {
    this.#workspace = workspace;
    const hosts = [...settings, ...(workspace.registryHost === undefined ? [] : [workspace.registryHost])];
    this.#configured = new Set(hosts.map(normalizeHost).flatMap((each) => (each.ok ? [each.value] : [])));
  }

  all(): string[] {
    return [...this.#configured, ...this.#named];
  }

  has(host: string): boolean {
    return this.#configured.has(host) || this.#named.has(host);
  }

  isConfigured(host: string): boolean {
    return this.#configured.has(host);
  }

  /** Takes the host of a source once it is saved, so that no half-typed name is looked up. */
  notice(host: string, source: string, file: string): void {
    if (this.has(host) || this.#checking.has(host) || isPointless(host)) return;
    // What init installed is someone else's code.
    if (/(?:^|\/)\.(?:terraform|terragrunt-cache)\//.test(file)) return;
    if (this.#named.size + this.#checking.size >= MAX_NAMED) return;
    this.#checking.add(host);
    const check = async (): Promise<void> => {
      const saved = await readFile(join(this.#workspace.host.root, file), "utf8").catch(() => "");
      this.#checking.delete(host);
      if (!saved.includes(`"${source.slice(0, source.indexOf("/") + 1)}`)) return;
      this.#named.add(host);
      this.#workspace.refresh();
    };
    void check();
  }

  /** Every host comes from the project, so without the user's trust it takes the user's word. */
  mayAsk(host: string): boolean {
    const { trusted, restricted } = this.#workspace;
    if (!trusted) return false;
    if (!restricted || this.#agreed.has(host)) return true;
    if (!this.#offered.has(host) && this.#offered.size < MAX_QUESTIONS) {
      this.#offered.add(host);
      this.#workspace.notify(
        `This project uses the module registry ${host}. To complete its modules, chant would contact it, with your token for that host if you have one.`,
        [{ title: "Read its catalog", name: ALLOW_ACTION, args: [host] }],
      );
    }
    return false;
  }

  agree(host: string): void {
    if (this.#offered.has(host)) this.#agreed.add(host);
  }
}

import { unzipSync } from "fflate";

/** The entries of a plan file that can prove a root clean. They hold secrets. */
interface PlanArchive {
  readonly tfplan: Uint8Array;
  /** The state as it was stored. */
  readonly recorded: string;
  /** The state after the refresh. */
  readonly live: string;
}

const ENTRIES = ["tfplan", "tfstate-prev", "tfstate"];
const LARGEST_ENTRY = 256 * 2 ** 20;

/** Undefined for anything but a zip of the known layout. An encrypted plan is no zip. */
export function openPlanArchive(bytes: Uint8Array): PlanArchive | undefined {
  try {
    const files = unzipSync(bytes, {
      filter: ({ name, originalSize }) => ENTRIES.includes(name) && originalSize <= LARGEST_ENTRY,
    });
    const [tfplan, recorded, live] = ENTRIES.map((name) => files[name]);
    if (tfplan === undefined || recorded === undefined || live === undefined) return undefined;
    const decoder = new TextDecoder("utf-8", { fatal: true });
    return { tfplan, recorded: decoder.decode(recorded), live: decoder.decode(live) };
  } catch {
    return undefined;
  }
}

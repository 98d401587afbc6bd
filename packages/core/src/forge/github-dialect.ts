// What Gitea's API took over from GitHub's.
import * as z from "zod";
import type { ForgeSite } from "./site.js";

/** The fields of a pull request that both give alike. */
export const pullFields = {
  number: z.number(),
  html_url: z.string(),
  state: z.enum(["open", "closed"]),
  title: z.string(),
  body: z.string().nullish(),
};

/** The state of a commit status, as it is posted. */
export const POSTED = { passed: "success", failed: "failure", pending: "pending" } as const;

export function repoPath({ repository }: ForgeSite): string {
  return `/repos/${repository.split("/").map(encodeURIComponent).join("/")}`;
}

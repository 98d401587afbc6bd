/** A marked place: the lines between its two marks are the team's, and outlive a rewrite. */
const PLACE = /^( *# >>> chant: (\w+) credentials\b.*\n)((?:.*\n)*?)( *# <<< chant\b.*\n)/gm;

const ADVICE = {
  plan: "Log in to your cloud here, read-only: this job runs code that nobody has reviewed.",
  apply: "Log in to your cloud here, with the right to change it.",
  drift: "Log in to your cloud here, read-only.",
  rollout: "Log in here if the module's registry or repository is private.",
} as const;

export function credentialsPlace(job: keyof typeof ADVICE): string[] {
  return [
    `# >>> chant: ${job} credentials. Your lines between these marks are kept.`,
    `# ${ADVICE[job]}`,
    "# <<< chant",
  ];
}

export function withoutPlaces(text: string): string {
  return text.replace(PLACE, "$1$4");
}

/** Fills the places of a new text with what an older one has in them. */
export function keepPlaces(text: string, older: string): string {
  const kept = new Map([...older.matchAll(PLACE)].map(([, , name, body]) => [name, body]));
  return text.replace(
    PLACE,
    (_, open: string, name: string, body: string, close: string) => open + (kept.get(name) ?? body) + close,
  );
}

import picomatch from "picomatch";

/**
 * A test for paths or ids against any of the globs. Hidden names match, as does a name that equals a
 * glob, so that `app[1]` needs no escaping. A leading `./` and a trailing `/` are dropped.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) =>
    glob
      .replace(/^\.\/(?=.)/, "")
      .replace(/(?<=.)\/+$/, "")
      .normalize(),
  );
  const matches = picomatch(patterns.filter(Boolean), { dot: true, nonegate: true });
  return (path) => {
    const name = path.normalize();
    // picomatch never matches ".", which is the name of a unit at the top of the project.
    return patterns.includes(name) || (name === "." ? patterns.includes("**") : matches(name));
  };
}

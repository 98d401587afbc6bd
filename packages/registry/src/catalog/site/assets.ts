import { SCRIPT } from "./script.js";
import { STYLES } from "./styles.js";

export const STYLES_NAME = "site.css";
export const SCRIPT_NAME = "site.js";

export interface SiteAsset {
  /** Its name in the site's folder. */
  readonly name: string;
  readonly text: string;
}

/** The files that every page loads. Old version pages load the newest ones, so keep class names working. */
export function siteAssets(): SiteAsset[] {
  return [
    { name: STYLES_NAME, text: STYLES },
    { name: SCRIPT_NAME, text: SCRIPT },
  ];
}

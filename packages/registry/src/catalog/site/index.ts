export { type SiteAsset, siteAssets } from "./assets.js";
export { renderIndexPage } from "./index-page.js";
export { renderModulePage, renderVersionPage } from "./release-page.js";
export { latestVersion } from "./versions.js";

export { upgradeAsAsked } from "../page/upgrade.js";

export { upgradeAsAsked } from "../elements/upgrade/index.js";

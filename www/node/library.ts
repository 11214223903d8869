// On a server there is no element to register.
export { SgfError } from "../core/error.js";

export * from "../board.js";

// Every language's words for a picture, because `toSVG` cannot wait for a file. The loader does without them: its
// games belong to elements, whose own language has been loaded.
import excerpts from "languages:excerpt/pictures";
import { pictureTables } from "./pictures.js";

Object.assign(pictureTables, excerpts);

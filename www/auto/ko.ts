import { addBuiltIn } from "../languages/index.js";
import { ko } from "../languages/ko.js";

addBuiltIn("ko", ko);

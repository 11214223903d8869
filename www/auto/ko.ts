import { addBuiltIn } from "../ui/languages/index.js";
import { ko } from "../ui/languages/ko.js";

addBuiltIn("ko", ko);

// `npm run languages`: prints what each language lacks, as English to translate. Arguments name the languages.
import { compareWithEnglish, languageNames, readEnglish, readLanguage } from "./languages.mjs";

const english = await readEnglish();
const names = languageNames();
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : names) {
  const { missing, faults } = compareWithEnglish(name, names.includes(name) ? readLanguage(name) : {}, english);
  const count = Object.keys(missing).length;
  console.error(`${name}: ${count} missing`);
  for (const fault of faults) console.error(`${name}: ${fault}`);
  if (count) console.log(JSON.stringify(missing, null, 2));
  if (count || faults.length) process.exitCode = 1;
}

// Firefox and WebKitGTK, behind the same five calls. Their clicks and keys are real input, not events made in the page.
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { launchFirefox } from "../support/firefox.mjs";
import { ensureDebianPackages, freeOrigin } from "../support/system.mjs";

export async function firefox() {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 800 });
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

/** WebDriver's codes. */
const KEYS = { ArrowRight: "\ue014", Escape: "\ue00c" };

/** Neither Playwright nor Puppeteer drives Debian's WebKit, so this speaks WebDriver to it. */
export async function webkit() {
  ensureDebianPackages("webkit2gtk-driver", "xvfb", "xauth");
  const origin = await freeOrigin();
  const args = ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${new URL(origin).port}`];
  const driver = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);

  async function send(path, body, method = "POST") {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 300 && !(await fetch(`${origin}/status`).catch(() => false)); tries++) await sleep(100);
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const act = (type, ...actions) => send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
    return {
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (script, ...args) =>
        send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      click: (x, y) =>
        act(
          "pointer",
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ),
      press: (key) => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

// Someone with Chromium.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { parseTrace, waitFor } from "./programs.mjs";

/** Few pixels, since a machine with no graphics card draws in software. */
export const desktop = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 0.5 };
export const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 0.5, hasTouch: true, isMobile: true };

export async function launchChromium(machine) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
  machine.atEnd(() => browser.close());
  return browser;
}

export class Visitor {
  log = [];
  /** Uncaught ones. */
  errors = [];
  requests = [];

  static async arrive(machine, device = desktop, browser = undefined) {
    const context = await (browser ?? (await launchChromium(machine))).newContext({ ...device, ignoreHTTPSErrors: true });
    const visitor = new Visitor();
    const page = (visitor.page = await context.newPage());
    visitor.devTools = await context.newCDPSession(page);
    page.on("console", (message) => visitor.log.push(message.text()));
    page.on("pageerror", (error) => visitor.errors.push(error));
    page.on("request", (request) => visitor.requests.push(request.url()));
    return visitor;
  }

  async open(link, query = {}) {
    const url = new URL(link);
    for (const [key, value] of Object.entries({ trace: 1, verbose: 1, ...query })) url.searchParams.set(key, value);
    this.log.length = 0;
    await this.page.goto(url.href);
  }

  async trace(kind) {
    return parseTrace(await this.page.evaluate(() => window.trace?.() ?? ""), kind);
  }

  async latest(kind = "confirmed") {
    const tail = await this.page.evaluate(() => window.trace?.().slice(-20_000) ?? "");
    return parseTrace(tail.slice(tail.indexOf("\n") + 1), kind).at(-1);
  }

  /** Until a world for which `holds` is true has been drawn. */
  see(what, holds) {
    return waitFor(what, async () => {
      const drawn = await this.latest("drawn");
      return drawn && holds(drawn) && drawn;
    });
  }

  async seeMenu(title) {
    await waitFor(`the menu ${title}`, () => this.log.findLast((line) => line.startsWith("menu: "))?.startsWith(`menu: ${title} >`));
    await this.frames(5);
  }

  /** Into the question that the page asks, which must have taken the focus by itself. */
  async type(text) {
    await this.page.locator("#answer").waitFor();
    await this.page.keyboard.type(text);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Sets where every finger is, by its number. Those that are left out lift. */
  async fingers(places) {
    const touchPoints = Object.entries(places).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
    const lifted = (this.down ?? []).filter((point) => !(point.id in places));
    if (lifted.length > 0) await this.devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: lifted });
    const landed = touchPoints.length > (this.down?.length ?? 0) - lifted.length;
    if (touchPoints.length > 0) await this.devTools.send("Input.dispatchTouchEvent", { type: landed ? "touchStart" : "touchMove", touchPoints });
    this.down = touchPoints;
  }

  async tap(x, y) {
    await this.fingers({ 0: [x, y] });
    await sleep(30);
    await this.fingers({});
  }

  async drag([fromX, fromY], [toX, toY]) {
    for (let step = 0; step <= 8; step++) {
      await this.fingers({ 0: [fromX + ((toX - fromX) * step) / 8, fromY + ((toY - fromY) * step) / 8] });
      await this.frames(2);
    }
    await this.fingers({});
  }
}

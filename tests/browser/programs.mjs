// The real programs, for the browser tests. Each is stopped when its test ends.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** This machine, as a friend on its network would reach it. A page from there is not a secure context. */
export const lan = "10.77.0.1";
assert.equal(networkInterfaces().lan?.[0].address, lan, "run this under tests/browser/isolate");

export async function waitFor(what, condition, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(50)) {
    const result = await condition();
    if (result) return result;
  }
  assert.fail(`gave up waiting for ${what}`);
}

export function parseTrace(text, kind) {
  return text.split("\n").slice(0, -1).map(JSON.parse).filter((line) => line.kind === kind);
}

export class Machine {
  folder = mkdtempSync(join(tmpdir(), "kickabout-"));
  #endings = [() => rmSync(this.folder, { recursive: true })];

  /** `test` needs only an `after`. */
  constructor(test) {
    test.after(async () => {
      for (const end of this.#endings.reverse()) await end();
    });
  }

  atEnd(end) {
    this.#endings.push(end);
  }

  write(name, contents) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
  }

  spawn(command, ...words) {
    const env = { PATH: process.env.PATH, HOME: this.folder };
    const child = spawn(command, words.map(String), { env, stdio: ["ignore", "pipe", "pipe"] });
    const ended = once(child, "exit");
    const running = { pid: child.pid, output: "", ended, stop: () => (child.kill("SIGINT"), ended) };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (running.output += text));
    this.atEnd(running.stop);
    return running;
  }

  /** Its rules "brief" make a match of ten seconds. */
  async startServer(flags = [], launcher = [], program = join(root, "build/bin/kickabout-server")) {
    const content = dirname(this.write("content/brief.toml", brief));
    const data = ["--data-dir", join(this.folder, "data")];
    const web = flags.includes("--web") ? [] : ["--web", "0.0.0.0:0"];
    const server = this.spawn(...launcher, program, "--http", "127.0.0.1:0", "--content", content, ...data, ...web, ...flags);
    await waitFor("the server", () => server.output.includes("server key"));
    const http = /serving (\S+)/.exec(server.output)[1];
    return Object.assign(server, {
      link: /the link to share is (\S+)/.exec(server.output)?.[1],
      status: async () => (await fetch(`${http}/status`)).json(),
      admin: (...words) => execFileSync(program, ["admin", ...data, ...words], { encoding: "utf8" }),
    });
  }

  startNativePlayer(...flags) {
    const trace = join(this.folder, "native.jsonl");
    const game = this.spawn(join(root, "build/bin/kickabout"), "--connect", lan, "--name", "Nat", "--headless",
                            "--autoplay", "--fps", 1, "--trace", trace, ...flags);
    return Object.assign(game, { trace: (kind) => parseTrace(readFileSync(trace, "utf8"), kind) });
  }
}

const brief = `mode = "football"
rated = true
[match]
seconds = 10
`;

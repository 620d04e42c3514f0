import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Machine, root, waitFor } from "./programs.mjs";
import { Visitor } from "./visitor.mjs";

/** Two bots may never score, so here the wind blows the ball in, out of reach. */
const gale = `<map orientation="orthogonal" width="16" height="10" tilewidth="64" tileheight="64">
<properties><property name="mode" value="football"/></properties>
<layer name="Collisions" width="16" height="10"><data encoding="csv">${Array(160).fill(0)}</data></layer>
<objectgroup><object type="spawn" x="300" y="500"/><object type="spawn" x="700" y="500"/>
<object type="goal" x="0" y="0" width="100" height="640"/><object type="goal" x="924" y="0" width="100" height="640"/>
<object type="ball" x="820" y="100"/>
<object type="pitch-wind" x="0" y="0" width="1024" height="200"><properties>
<property name="push-x" value="0.03"/><property name="push-y" value="-0.24"/></properties></object>
</objectgroup></map>`;

/** An installation whose program and client can be replaced. */
function install(machine) {
  const [built, usr] = [join(root, "build"), join(machine.folder, "usr")];
  const [program, site] = [join(usr, "bin/kickabout-server"), join(usr, "share/kickabout/web")];
  cpSync(join(built, "bin/kickabout-server"), program);
  mkdirSync(site, { recursive: true });
  for (const name of ["assets", "font.ttf"]) symlinkSync(join(built, "share/kickabout", name), join(site, "..", name));
  for (const name of readdirSync(join(built, "web"))) symlinkSync(join(built, "web", name), join(site, name));

  const installNewer = () => {
    // With OTHER_SERVER set, that build takes the place of this one without its symbols.
    execFileSync("strip", ["-o", `${program}.new`, process.env.OTHER_SERVER ?? program]);
    renameSync(`${program}.new`, program);
    const index = readFileSync(join(site, "index.html"), "utf8");
    const [script, newer] = [/<script defer src="([^"]+)"/.exec(index)[1], `${"0".repeat(64)}.js`];
    writeFileSync(join(site, newer), `window.isNewer = true;${readFileSync(join(site, script), "utf8")}`);
    for (const name of ["index.html", "index.html.gz"]) rmSync(join(site, name), { force: true });
    writeFileSync(join(site, "index.html"), index.replace(script, newer));
  };
  return { program, installNewer };
}

test("a browser and a native game finish one match through an upgrade and a kill", async (t) => {
  const machine = new Machine(t);
  machine.write("content/gale.tmx", gale);
  const { program, installNewer } = install(machine);
  const startServer = () => machine.startServer(["--web", "0.0.0.0:7780"], [], program);
  let server = await startServer();
  const native = machine.startNativePlayer("--room", "Den", "--map", "gale", "--bots", "off", "--score-limit", 5);
  await waitFor("the room", async () => (await server.status()).rooms.some((room) => room.name === "Den"));
  const visitor = await Visitor.arrive(machine);
  await visitor.open(server.link, { name: "Ann", room: "Den" });
  const seeGoals = (count) => visitor.see(`${count} goals`, ({ score }) => score[0] + score[1] >= count);
  await seeGoals(1);

  installNewer();
  server.admin("upgrade");
  assert.equal(statSync(`/proc/${server.pid}/exe`).ino, statSync(program).ino);
  await visitor.page.waitForFunction(() => window.isNewer && window.trace);
  await seeGoals(3);

  process.kill(server.pid, "SIGKILL");
  await server.ended;
  await waitFor("the page to say why", () => visitor.log.some((line) => line.includes("not answering")));
  server = await startServer();
  assert.match(server.admin("rooms"), /Den/);
  await seeGoals(5);

  const results = await waitFor("the result", () => server.admin("results").match(/^.*Den.*$/gm));
  assert.equal(results.length, 1);
  assert.match(results[0], /yes .*Nat 5 ?- ?0 Ann/);
  const shown = native.trace("confirmed").map(({ score }) => score[0]);
  const untilTheEnd = shown.slice(0, shown.indexOf(4));
  assert.deepEqual(untilTheEnd, [...untilTheEnd].sort());
  assert.deepEqual(visitor.errors, []);
});

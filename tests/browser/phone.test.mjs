import assert from "node:assert/strict";
import test from "node:test";
import { assertSameMatch, briefMatch } from "./match.mjs";
import { Machine, waitFor } from "./programs.mjs";
import { Visitor, phone } from "./visitor.mjs";

// Places on a screen of 844 × 390, and on one of 360 × 640.
const sideways = { left: [25, 291], right: [98, 291], kick: [808, 280], jump: [759, 327], menu: [32, 30], chat: [88, 30],
                   ballPitButton: [422, 171], lastRowButOne: [422, 288] };
const upright = { left: [40, 558], jump: [229, 592], menu: [32, 326], quickChat: [138, 326], closeQuickChat: [340, 285],
                  roomsButton: [70, 279], besideTheMenu: [180, 630] };

/** As a phone's keyboard does it: text, and no key. */
async function answer(visitor, text) {
  await visitor.page.locator("#answer").tap();
  await visitor.page.keyboard.insertText(text);
  await visitor.page.getByText("OK").tap();
}

function seenState(visitor, state) {
  return waitFor(state, async () => (await visitor.trace("confirmed")).some((line) => line.me?.state === state));
}

test("a new visitor types a name and plays a match by touch alone, with sound", async (t) => {
  const machine = new Machine(t);
  const server = await machine.startServer();
  const native = machine.startNativePlayer(...briefMatch);
  const visitor = await Visitor.arrive(machine, phone);
  await visitor.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.heard += this.context.state === "running" && this.buffer.getChannelData(0).some((sample) => sample > 0.05);
      start.call(this);
    };
  });
  await visitor.open(`${server.link}?room=Cup`);
  await answer(visitor, "Ann");
  await visitor.see("kick-off", (world) => world.phase === "play");

  await visitor.fingers({ 0: sideways.left });
  await seenState(visitor, "move_forward");
  await visitor.fingers({ 0: sideways.right });
  await seenState(visitor, "move_backward");
  await visitor.fingers({ 0: sideways.right, 1: sideways.jump });
  await seenState(visitor, "jump");
  await visitor.fingers({});
  await waitFor("a kick", async () => {
    await visitor.tap(...sideways.kick);
    return (await visitor.trace("confirmed")).some((line) => ["kick", "volley"].includes(line.me.state));
  });
  await assertSameMatch(server, visitor, native);
  assert.ok((await visitor.page.evaluate(() => window.heard)) > 3);
});

test("held upright, it plays on under quick chat, and a second finger works the menus", async (t) => {
  const machine = new Machine(t);
  const server = await machine.startServer();
  const visitor = await Visitor.arrive(machine, phone);
  await visitor.open(server.link, { name: "Ann", mode: "football", bots: "off" });
  const { me } = await visitor.see("the pitch", (world) => world.me?.state === "idle");
  await visitor.page.setViewportSize({ width: 360, height: 640 });
  await visitor.frames(5);
  await visitor.tap(...upright.quickChat);
  await visitor.seeMenu("Quick chat");
  await visitor.fingers({ 0: upright.left, 1: upright.jump });
  await visitor.see("a jump to the left", (world) => world.me.x < me.x && world.me.y < me.y);
  await visitor.fingers({});

  // Quick chat covers the menu's button, so the menu opens only if it has closed.
  await visitor.tap(...upright.closeQuickChat);
  await visitor.frames(8);
  await visitor.tap(...upright.menu);
  await visitor.seeMenu("Menu");
  await visitor.fingers({ 0: upright.besideTheMenu });
  await visitor.fingers({ 0: upright.besideTheMenu, 1: upright.roomsButton });
  await visitor.fingers({ 0: upright.besideTheMenu });
  await visitor.seeMenu("Rooms");
});

test("a finger works the menus and the chat, and drags a ball", async (t) => {
  const machine = new Machine(t);
  const server = await machine.startServer();
  const visitor = await Visitor.arrive(machine, phone);
  await visitor.open(server.link);
  await answer(visitor, "Ann");
  await visitor.seeMenu("Rooms");
  await visitor.tap(...sideways.ballPitButton);
  await visitor.see("the ball pit", (world) => world.mode === "ballpit");

  // The pit of 1280 × 720 stands on the bottom, in the 596 pixels between the trays.
  const onScreen = ([x, y]) => [422 + ((x - 640) * 596) / 1280, 390 + ((y - 720) * 596) / 1280];
  await waitFor("a ball to be lifted", async () => {
    const { balls } = await visitor.latest();
    const index = balls.findIndex(([x, y]) => x > 350 && x < 850 && y > 400);
    if (index < 0) return false;
    await visitor.fingers({ 0: onScreen(balls[index]) });
    await visitor.frames(4);
    await visitor.fingers({ 0: onScreen([640, 130]) });
    await visitor.frames(40);
    const lifted = (await visitor.latest()).balls.some(([x, y]) => Math.hypot(x - 640, y - 130) < 60);
    await visitor.fingers({});
    return lifted;
  });

  await visitor.tap(...sideways.chat);
  await answer(visitor, "/watch");
  await visitor.see("the seat to be given up", (world) => world.me === null);

  await visitor.tap(...sideways.menu);
  await visitor.seeMenu("Menu");
  await visitor.drag([500, 300], [500, 100]);
  await visitor.tap(...sideways.lastRowButOne);
  await visitor.seeMenu("Settings");
  await visitor.drag([500, 200], [500, 90]);
  await visitor.drag([500, 200], [500, 90]);
  await visitor.tap(...sideways.lastRowButOne);
  const stored = () => visitor.page.evaluate(() => localStorage["kickabout:/user/config/settings.toml"]);
  await waitFor("the setting", async () => /goal-replays = false/.test(await stored()));
  assert.doesNotMatch(await stored(), /master = (?!80)|effects = (?!100)|crowd = (?!70)/, "scrolling moved a slider");
  assert.deepEqual(visitor.errors, []);
});

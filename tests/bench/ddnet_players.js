// Scripted players for DDNet's server, for peers.py. Usage: node ddnet_players.js PORT PLAYERS SECONDS
// Once all are in, prints their running totals as a line of JSON each second.
"use strict";

const dgram = require("node:dgram");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { Client } = require("teeworlds");

const LOOPBACK = "127.0.0.1";
const INPUT_INTERVAL_MS = 40; // as DDNet's own client
const [serverPort, playerCount, seconds] = process.argv.slice(2).map(Number);
const totals = { down_bytes: 0, snapshots: 0, looks: 0, seen: 0, seen_moving: 0 };

// The library doesn't say what it receives, so each player's datagrams go through a socket that counts them.
async function openMeter() {
    const socket = dgram.createSocket("udp4");
    let playerPort;
    socket.on("message", (datagram, sender) => {
        const fromServer = sender.port === serverPort;
        if (fromServer) totals.down_bytes += datagram.length;
        else playerPort = sender.port;
        socket.send(datagram, fromServer ? playerPort : serverPort, LOOPBACK);
    });
    await once(socket.bind(0, LOOPBACK), "listening");
    return socket.address().port;
}

// Runs to and fro and jumps, changing a key about five times a second.
function play(client) {
    let right = true;
    let jumping = false;
    client.movement.SetAim(100, 0);
    setInterval(() => {
        const roll = Math.random();
        if (roll < 0.07) right = !right;
        else if (roll < 0.2) jumping = !jumping;
        if (right) client.movement.RunRight();
        else client.movement.RunLeft();
        client.movement.Jump(jumping);
        client.sendInput();
    }, INPUT_INTERVAL_MS);
    // The map has pits that freeze whoever falls in, until they ask to start again.
    setInterval(() => {
        const view = client.SnapshotUnpacker;
        if (view.getObjExDDNetCharacter(view.OwnID)?.m_FreezeEnd) client.game.Kill();
    }, 500);
}

// A server whose players stood still, or out of each other's sight, would have too little to do.
function lookAround(client) {
    let before = new Set();
    setInterval(() => {
        const places = client.SnapshotUnpacker.AllObjCharacter.map(({ character_core: { x, y } }) => `${x},${y}`);
        totals.looks += 1;
        totals.seen += places.length;
        totals.seen_moving += places.filter((place) => !before.has(place)).length;
        before = new Set(places);
    }, 250);
}

async function join(name) {
    const client = new Client(LOOPBACK, await openMeter(), name, { lightweight: true });
    client.on("disconnect", (reason) => {
        throw new Error(`${name} was dropped: ${reason}`);
    });
    client.on("snapshot", () => (totals.snapshots += 1));
    client.connect();
    await once(client, "connected");
    play(client);
    return client;
}

async function main() {
    setTimeout(process.exit, seconds * 1000);
    for (let number = 1; number <= playerCount; number += 1) {
        const client = await join(`Player ${number}`);
        if (number === 1) lookAround(client);
        await sleep(INPUT_INTERVAL_MS / playerCount); // so that they don't all send at once
    }
    setInterval(() => console.log(JSON.stringify(totals)), 1000);
}

main();

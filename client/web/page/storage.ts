import type { FileSystem, Game } from "game";

/** Players' settings and keys are stored under this, so it must never change. */
const prefix = "kickabout:";
const cacheFolder = "/cache";

let files: FileSystem | undefined;
let pendingSync: number | undefined;

function warn(error: unknown): void {
  if (error) console.warn("this browser keeps nothing for the next visit:", error);
}

/** Makes the game's files outlast a reload: the user's in localStorage, and downloads in IndexedDB. */
export const storage = {
  async restore(game: Game): Promise<void> {
    files = game.FS;
    try {
      for (const key of Object.keys(localStorage).filter((each) => each.startsWith(`${prefix}/user/`))) {
        const path = key.slice(prefix.length);
        files.mkdirTree(path.replace(/[^/]*$/, ""));
        files.writeFile(path, localStorage.getItem(key) ?? "");
      }
      files.mkdirTree(cacheFolder);
      files.mount(game.IDBFS, {}, cacheFolder);
      warn(await new Promise((done) => game.FS.syncfs(true, done)));
    } catch (error) {
      warn(error);
    }
  },

  keep(path: string): void {
    if (!path.startsWith("/user/")) {
      clearTimeout(pendingSync);
      pendingSync = setTimeout(() => files?.syncfs(false, warn), 300);
      return;
    }
    try {
      if (files) localStorage.setItem(prefix + path, files.readFile(path, { encoding: "utf8" }));
    } catch (error) {
      warn(error);
    }
  },
};

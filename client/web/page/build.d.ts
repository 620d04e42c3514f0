/** What bundle.py fills in. Each name holds its file's hash, so that a browser may keep the file for good. */
declare const FILES: {
  wasm: { name: string; size: number };
  /** All of the game's folder but its pictures and sounds. */
  data: { name: string; size: number };
  font: { name: string; size: number };
  /** By sound: its takes. */
  sounds: Record<string, string[]>;
};

/** Emscripten's output. */
declare module "game" {
  export interface FileSystem {
    mkdirTree(path: string): void;
    writeFile(path: string, data: string | Uint8Array): void;
    readFile(path: string, options: { encoding: "utf8" }): string;
    analyzePath(path: string): { exists: boolean };
    unlink(path: string): void;
    mount(type: unknown, options: object, path: string): void;
    syncfs(fromStore: boolean, done: (error: unknown) => void): void;
  }

  export interface Game {
    FS: FileSystem;
    IDBFS: unknown;
    callMain(flags: string[]): number;
  }

  export default function load(options: {
    canvas: HTMLCanvasElement;
    wasmBinary: ArrayBuffer;
    page: object;
    printErr(line: string): void;
  }): Promise<Game>;
}

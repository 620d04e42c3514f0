import type { FileSystem } from "game";

const refusals: Record<number, string> = {
  403: "this server's replays are private; open your link to its pages first",
  404: "that replay is no longer kept",
};

/** Fetches the server's replay that the link names, if it names one. Returns the flags that play it. */
export async function fetchReplay(query: URLSearchParams, files: FileSystem): Promise<string[]> {
  const name = query.get("replay");
  if (!name) return [];
  const pass = new URLSearchParams(location.hash.slice(1)).get("pass") ?? "";
  const response = await fetch(`replay?${new URLSearchParams({ name, pass }).toString()}`);
  if (!response.ok) throw new Error(refusals[response.status] ?? `the server answered ${String(response.status)}`);
  files.writeFile("/tmp/match.replay", new Uint8Array(await response.arrayBuffer()));
  return ["--replay=/tmp/match.replay"];
}

const pausesMs = [300, 1000, 3000];

async function tryOnce(name: string, count: (bytes: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`the server answered ${String(response.status)} for ${name}`);
  const reader = response.body.getReader();
  const parts: Uint8Array[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    count(part.value.length);
  }
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((filled, part) => (whole.set(part, filled), filled + part.length), 0);
  return whole.buffer;
}

/** One of the site's files. `count` is told of bytes as they come, and of any taken back for another try. */
export async function download(name: string, count: (bytes: number) => void = () => undefined): Promise<ArrayBuffer> {
  for (let tries = 0; ; tries++) {
    let counted = 0;
    try {
      return await tryOnce(name, (bytes) => {
        counted += bytes;
        count(bytes);
      });
    } catch (error) {
      count(-counted);
      const pause = pausesMs[tries];
      if (pause === undefined) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}

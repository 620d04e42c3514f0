import { download } from "./download";
import { scratchCanvas } from "./scratch";

interface Decoding {
  done: boolean;
  image?: ImageData;
  error: string;
}

const scratch = scratchCanvas();
/** The digests of those that have failed several times, and are still being tried for. */
const overdue = new Set<string>();

async function pixelsOf(png: BlobPart): Promise<ImageData> {
  const bitmap = await createImageBitmap(new Blob([png], { type: "image/png" }), { colorSpaceConversion: "none" });
  Object.assign(scratch.canvas, { width: bitmap.width, height: bitmap.height });
  scratch.drawImage(bitmap, 0, 0);
  const pixels = scratch.getImageData(0, 0, bitmap.width, bitmap.height);
  // Phones allow little memory for these, and collect them late.
  bitmap.close();
  Object.assign(scratch.canvas, { width: 0, height: 0 });
  return pixels;
}

function watch(pixels: Promise<ImageData>): Decoding {
  const decoding: Decoding = { done: false, error: "" };
  pixels.then(
    (image) => Object.assign(decoding, { done: true, image }),
    (error: unknown) => Object.assign(decoding, { done: true, error: String(error) }),
  );
  return decoding;
}

export const pictures = {
  /** Since no picture was last on its way. */
  bytesDone: 0,
  bytesWanted: 0,

  decode: (png: Uint8Array): Decoding => watch(pixelsOf(png.slice())),

  get failing(): boolean {
    return overdue.size > 0;
  },

  /** A shipped one. A match can't be seen without it, so it is tried for until it comes. */
  fetch(digest: string, size: number): Decoding {
    this.bytesWanted += size;
    const arrival = download(`${digest}.png`, (bytes) => (this.bytesDone += bytes), { size, onTrouble: () => overdue.add(digest) });
    return watch(arrival.then((png) => {
      overdue.delete(digest);
      if (this.bytesDone === this.bytesWanted) this.bytesDone = this.bytesWanted = 0;
      return pixelsOf(png);
    }));
  },
};

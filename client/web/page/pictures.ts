import { download } from "./download";
import { scratchCanvas } from "./scratch";

interface Decoding {
  done: boolean;
  image?: ImageData;
  error: string;
}

const scratch = scratchCanvas();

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

  /** A shipped one. */
  fetch(digest: string, size: number): Decoding {
    this.bytesWanted += size;
    const arrival = download(`${digest}.png`, (bytes) => (this.bytesDone += bytes));
    const settle = (missing: number): void => {
      this.bytesDone += missing;
      if (this.bytesDone >= this.bytesWanted) this.bytesDone = this.bytesWanted = 0;
    };
    arrival.then((png) => settle(size - png.byteLength), () => settle(size));
    return watch(arrival.then(pixelsOf));
  },
};

import { Decompress as Inflate, zlibSync } from "fflate";
import { Decompress as Unzstd } from "fzstd";

/** Input is fed in such pieces, so that data which expands too far is stopped early. */
const pieceBytes = 256;

export const compression = {
  pack: (bytes: Uint8Array): Uint8Array => zlibSync(bytes, { level: 1 }),

  unpack(isZstd: boolean, packed: Uint8Array, unpacked: Uint8Array): boolean {
    let filled = 0;
    const append = (piece: Uint8Array): void => {
      unpacked.set(piece, filled); // throws past the end
      filled += piece.length;
    };
    try {
      const stream = isZstd ? new Unzstd(append) : new Inflate(append);
      for (let start = 0; start < packed.length; start += pieceBytes)
        stream.push(packed.slice(start, start + pieceBytes), start + pieceBytes >= packed.length);
    } catch {
      return false;
    }
    return filled === unpacked.length;
  },
};

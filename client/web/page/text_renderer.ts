import { scratchCanvas } from "./scratch";

/** Comfortaa's own, in ems. Other scripts come from the system's fonts. */
const ascent = 0.881;
const lineHeight = 1.115;

const pen = scratchCanvas();
let line = { text: "", x: 0, y: 0 };

function useSize(size: number): void {
  pen.font = `${String(size)}px Kickabout, sans-serif`;
}

export const textRenderer = {
  async load(font: ArrayBuffer): Promise<void> {
    document.fonts.add(await new FontFace("Kickabout", font).load());
  },

  measure(text: string, size: number): number {
    useSize(size);
    return Math.ceil(pen.measureText(text).width);
  },

  /** Starts a line, with room around it for an edge and a shadow. */
  begin(text: string, size: number, edge: number, drop: number): void {
    const width = this.measure(text, size) + 2 * edge + 1;
    Object.assign(pen.canvas, { width, height: Math.ceil(size * lineHeight) + 2 * (edge + drop) });
    useSize(size);
    pen.lineJoin = "round";
    line = { text, x: edge, y: edge + drop + Math.ceil(size * ascent) };
  },

  stamp(outline: number, colour: string, lowered: number): void {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.lineWidth = 2 * outline;
    if (outline > 0) pen.strokeText(line.text, line.x, line.y + lowered);
    pen.fillText(line.text, line.x, line.y + lowered);
  },

  finish: (): ImageData => pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height),
};

// Figures and the list of moves, as files.
import { type Core, FigureFormat } from "./core.ts";
import { element, nextTask } from "./dom.ts";
import { imageOf, withFonts } from "./figures.ts";
import { animation, type Job } from "./gif.ts";
import type { ExportFormat, ExportOptions } from "./types.ts";

export const longestStrip = 16;
const leastPngWidth = 2400;

/** From the vector figure, so it needs no GL and never reads a buffer that has been cleared. */
async function rasterised(svg: string): Promise<Blob> {
  const image = await imageOf(svg);
  const scale = Math.max(3, leastPngWidth / image.width);
  const canvas = element("canvas", {
    width: `${Math.round(image.width * scale)}`,
    height: `${Math.round(image.height * scale)}`,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))));
}

async function movesCsv(core: Core, { signal, progress }: Job): Promise<Blob> {
  const problem = core.csvProblem();
  if (problem) throw new RangeError(problem);
  const file = core.beginCsv();
  const parts: Blob[] = [];
  for (let rested = performance.now(); ; ) {
    const part = core.csvPart(file);
    if (!part) return new Blob(parts, { type: "text/csv" });
    parts.push(new Blob([part]));
    if (performance.now() - rested < 8) continue;
    progress?.(core.csvShare(file));
    await nextTask();
    signal?.throwIfAborted();
    rested = performance.now();
  }
}

export async function exportFile(
  core: Core,
  format: ExportFormat,
  options?: ExportOptions,
  job: Job = {},
): Promise<Blob> {
  const positions = options?.positions ?? 1;
  if (!Number.isInteger(positions) || positions < 1 || positions > longestStrip) {
    throw new RangeError(`positions must be a whole number from 1 to ${longestStrip}.`);
  }
  switch (format) {
    case "csv":
      return movesCsv(core, job);
    case "gif":
      return animation(core, job);
    case "tikz":
      return new Blob([core.figure(FigureFormat.tikz, positions)], { type: "text/x-tex" });
    case "svg":
      return new Blob([withFonts(core.figure(FigureFormat.svg, positions), core)], { type: "image/svg+xml" });
    case "png":
      return rasterised(withFonts(core.figure(FigureFormat.png, positions), core));
    default:
      throw new TypeError("The format must be svg, png, tikz, csv or gif.");
  }
}

// Figures and the list of moves, as files.
import { core, FigureFormat } from "./core.ts";
import { element, nextTask } from "./dom.ts";
import { imageOf, withFonts } from "./figures.ts";
import { animation } from "./gif.ts";
import type { ExportFormat, ExportOptions } from "./types.ts";

interface Job {
  signal?: AbortSignal;
  progress?(share: number): void;
}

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

async function longFile(film: boolean, { signal, progress }: Job): Promise<Blob> {
  const { id, refusal, parts } = core.beginFile(film);
  async function partAt<Part>(index: number): Promise<Part> {
    await nextTask();
    signal?.throwIfAborted();
    return core.filePart(id, index);
  }
  try {
    if (refusal) throw new RangeError(refusal);
    if (film) return await animation(parts, partAt, progress);
    const rows: Blob[] = [];
    for (; rows.length < parts; progress?.(rows.length / parts))
      rows.push(new Blob([await partAt<string>(rows.length)]));
    return new Blob(rows, { type: "text/csv" });
  } finally {
    core.endFile(id);
  }
}

export async function exportFile(format: ExportFormat, options?: ExportOptions, job: Job = {}): Promise<Blob> {
  const positions = options?.positions ?? 1;
  if (!Number.isInteger(positions) || positions < 1 || positions > longestStrip) {
    throw new RangeError(`positions must be a whole number from 1 to ${longestStrip}.`);
  }
  if (format === "csv" || format === "gif") return longFile(format === "gif", job);
  if (!Object.keys(FigureFormat).includes(format))
    throw new TypeError("The format must be svg, png, tikz, csv or gif.");
  const figure = core.figure(FigureFormat[format], positions);
  if (format === "tikz") return new Blob([figure], { type: "text/x-tex" });
  return format === "png" ? rasterised(withFonts(figure)) : new Blob([withFonts(figure)], { type: "image/svg+xml" });
}

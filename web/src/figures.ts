// The core's SVG, made to stand alone.
import { type Core, faces } from "./core.ts";

function base64(bytes: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

let style: string | undefined;

/** A figure carries its fonts, so it looks the same on any slide. */
export function withFonts(svg: string, core: Core): string {
  style ??= faces
    .map(
      ([family, weight], index) =>
        `@font-face{font-family:'${family}';font-weight:${weight};src:url(data:font/ttf;base64,${base64(core.fonts[index] as ArrayBuffer)})}`,
    )
    .join("");
  return svg.replace("<defs>", `<defs><style>${style}</style>`);
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

// What a page does for one link and a sequence of steps. Recording and checking share it.

export const columns = "n pegs k total position move playing mode window notices link csv".split(" ");

/** Runs in the page, in one task, so no time passes. A step is a command's name, or digit keys such as `13`. */
export async function replay([link, steps]) {
  const { hanoi } = window;
  hanoi.command("stop-presenting");
  hanoi.command("resume");
  hanoi.open(link);
  for (const step of steps.split(" ").filter(Boolean)) {
    if (!/^\d+$/.test(step)) hanoi.command(step);
    else for (const key of step) dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}` }));
  }
  const { n, pegs, k, total, position, move, playing, mode, window: shown, notices } = hanoi.state();
  const written = hanoi.link().split("?")[1];
  const short = BigInt(total) < 5000n;
  const rows = short ? (await (await hanoi.export("csv")).text()).trimEnd().split("\r\n") : [];
  return [
    n,
    pegs,
    k,
    total,
    position,
    move ? `${move.disk}${move.from}${move.to}` : "-",
    Number(playing),
    mode,
    shown.join("-"),
    notices.length,
    written,
    short ? `${rows.length - 1}:${rows.at(-1)}` : "-",
  ].map(String);
}

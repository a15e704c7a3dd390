// Every kind of screen, on what a phone shows between its browser's bars, in the longer language.
import { expect, test, withoutWebGl } from "./support.ts";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, locale: "ru" });

/** Runs in the page. Says whether the words, or the control, are whole on the screen with nothing over them. */
function isInSight({ words, control }) {
  const holds = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 3 &&
    inner.bottom <= outer.bottom + 3;
  const meets = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  const boxOf = (node) => node.getBoundingClientRect();
  function clipOf(node) {
    const clip = node.closest("g[clip-path]")?.previousElementSibling.firstChild;
    return clip
      ? new DOMRect(...["x", "y", "width", "height"].map((name) => clip[name].baseVal.value))
      : boxOf(document.getElementById("app"));
  }
  function isClear(node) {
    const box = boxOf(node);
    const isLater = (other) => node.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
    const sheets = [...document.querySelectorAll("svg > rect")].filter(
      (rect) => boxOf(rect).height >= innerHeight && isLater(rect),
    );
    const cards = [...document.querySelectorAll("#notices > div, #offer, dialog[open]")].filter(
      (card) => !card.contains(node),
    );
    const scroller = node.closest("[data-pane]");
    const isWhole = holds(clipOf(node), box) && (!scroller || holds(boxOf(scroller), box));
    return (
      box.height > (control ? 43 : 10) && isWhole && ![...sheets, ...cards].some((cover) => meets(boxOf(cover), box))
    );
  }
  if (control) return [...document.querySelectorAll(`[data-control="${control}"]`)].some(isClear);
  const texts = document.querySelectorAll("svg text, [data-sentence], #notices li, [data-pane] :is(p, li, pre)");
  return [...texts].some((node) => node.textContent.replaceAll("\u00A0", " ").includes(words) && isClear(node));
}

const tap =
  (...names) =>
  async (app) => {
    for (const name of names) await app.control(name).tap();
  };
const answer = (text) => (_, page) => page.evaluate((given) => window.hanoi.answer(given), text);
const program = (source) => async (_, page) => {
  await page.locator("[data-control=editor] textarea").fill(source);
  await page.locator("[data-control=editor]").getByRole("button", { name: "Запустить" }).tap();
};
const homework = "homework=solve-count&n=3&seed=1";

// Each row has a link, the words that ask, the main control, a press, and the words or controls that answer it.
const screens = {
  "the first screen": [
    "",
    ["Перенесите башню", "на меньший.", "Ханойская башня"],
    "invite-watch",
    tap("invite-solve"),
    ["Решите сами"],
  ],
  "the solution": ["n=4&k=2", ["Ход 2"], "play", tap("next"), ["Ход 3", "Ход 3 нечётный"]],
  "a scene": ["n=4&k=2&scene=binary", ["Ход 2"], "play", tap("next"), ["Ход 3"]],
  "a game": ["n=3&mode=try&moves=AC", ["Сделано ходов"], "peg-A", tap("peg-A", "peg-C"), ["меньш"]],
  "a lesson's step": ["lesson=legend&step=3", ["легенда"], "next-step", tap("next-step"), ["4/11"]],
  "a question on a board": ["lesson=legend", ["?"], "give-answer", answer("5"), ["слишком мало"]],
  "a question on a stack": ["lesson=function&step=8", ["Какой ход"], "give-answer", answer("1 A C"), ["диск", "стек"]],
  "a question on a ring": [
    "lesson=circle&step=8",
    ["Какой ход остаётся"],
    "give-answer",
    answer("1 A B"),
    ["иск 1", "4 диска"],
  ],
  "a question on bits": [
    "lesson=binary&step=8",
    ["десятым ходом"],
    "give-answer",
    answer("1 A B"),
    ["Диск 1 делает", "бит"],
  ],
  "the editor": [
    "mode=check&source=",
    [],
    "run",
    program("def h(n):\n    h(n - 1)\nh(3)"),
    ["RecursionError", "#next-line", "#calls", "#editor"],
  ],
  "the blanks": ["mode=check&fill=0", ["Проверка"], "blank-1", tap("blank-1"), ["#blank-1"]],
  "pasted output": [
    "mode=check",
    ["Проверка"],
    "paste",
    (app) => app.control("paste").fill("A B\nA C\nB C"),
    ["2 диска"],
  ],
  "a name": [homework, ["имя"], "name", tap("answer"), ["имя"]],
  "a task": [`${homework}&name=Аня&number=2`, ["ход"], "answer", tap("answer"), ["числ"]],
  "handing in": [`${homework}&name=Аня&number=3`, [" "], "previous-step", tap("previous-step"), ["#answer"]],
  "the menu": ["n=4&k=2", [], "settings", tap("settings"), ["Меню", "#first-screen"]],
  "the puzzle": ["n=4&k=2", [], "puzzle", tap("puzzle"), ["#close"]],
};

test("every kind of screen has its question, its main control and the reply to a press in sight", async ({
  app,
  page,
}) => {
  await withoutWebGl(page);
  for (const [screen, [link, question, main, press, reply]] of Object.entries(screens)) {
    async function expectInSight(parts) {
      for (const part of parts) {
        const wanted = part.startsWith("#") ? { control: part.slice(1) } : { words: part };
        await expect.poll(() => page.evaluate(isInSight, wanted), `${screen}: ${part}`).toBe(true);
      }
    }
    await app.open(link);
    await expectInSight([...question, `#${main}`]);
    await press(app, page);
    await expectInSight(reply);
  }
});

// The dialog that lists the work which this browser keeps, to continue, to carry elsewhere or to forget.
import { core } from "../bridge/core.ts";
import { action, element, showDialog } from "../browser/dom.ts";
import { pickFile } from "../browser/files.ts";
import { saveFile } from "../browser/saving.ts";
import { say } from "../browser/say.ts";
import { dateOf, type EarlierItem, earlierList, followStore, storageWarning } from "./earlier.ts";
import { storedPieces } from "./kept.ts";
import { addItems, forgetEverything, type Item } from "./store.ts";
import { openWorkFile, workFile } from "./work-file.ts";

/** Makes a button that asks once more, since what is forgotten cannot be brought back. */
function forgettingArea(): HTMLElement {
  const area = element("div", { class: "forgetting" });
  function show(words: string, ...buttons: HTMLButtonElement[]): void {
    const hadFocus = area.contains(document.activeElement);
    area.replaceChildren(element("p", { role: "status" }, words), element("div", { class: "row buttons" }, ...buttons));
    if (hadFocus) (buttons[0] ?? area.closest("dialog")?.querySelector("button"))?.focus();
  }
  function offerToForget(): void {
    const words = say("On a shared computer, make the browser forget your work before you leave.");
    show(words, action(say("Forget it all"), confirm, { "data-kept": "forget-all" }));
  }
  function confirm(): void {
    const words = say(
      "This forgets everything that the page keeps in this browser: answers, games, your own lessons, homework that you set and results that you pasted. It cannot be undone.",
    );
    // Cancel takes the first button's place, so a double click forgets nothing.
    const cancel = action(say("Cancel"), offerToForget, { "data-kept": "cancel" });
    show(words, cancel, action(say("Yes, forget it all"), forget, { class: "action primary", "data-kept": "confirm" }));
  }
  function forget(): void {
    forgetEverything();
    show(
      say(
        "Everything is forgotten. What is on the page now stays until you close the tab, and is kept again only if you add to it.",
      ),
    );
  }
  offerToForget();
  return area;
}

/** Makes the line that says that rows were deleted, and that can bring all of them back. */
function undoingArea(): { area: HTMLElement; offer(before: Item[]): void } {
  const area = element("div", { class: "row buttons", role: "status" });
  function offer(before: Item[]): void {
    if (area.hasChildNodes()) return;
    function bringBack(): void {
      const remaining = new Set(storedPieces().map(({ id }) => id));
      addItems(before.filter(({ id }) => !remaining.has(id)));
      area.closest("dialog")?.querySelector("button")?.focus();
    }
    const button = action(say("Bring it back"), bringBack, { "data-kept": "undo" });
    area.replaceChildren(element("span", {}, say("The work has been deleted.")), button);
  }
  return { area, offer };
}

function fileArea(): HTMLElement {
  const message = element("p", { class: "message", "aria-live": "polite" });
  async function open(file: File): Promise<void> {
    message.textContent = await openWorkFile(file);
  }
  const buttons = element(
    "div",
    { class: "row buttons" },
    action(say("Save it all as a file"), () => saveFile(workFile, "hanoi-work.json", message), { "data-kept": "save" }),
    action(say("Open a file"), () => pickFile(open), { "data-kept": "open" }),
  );
  const purpose = element("p", {}, say("A file keeps your work safe, and takes it to another browser."));
  return element("div", { class: "carrying" }, purpose, buttons, message);
}

export function showKeptWork(): void {
  const storage = storageWarning(say("Save it all as a file before you leave."));
  const list = earlierList(say("Press a piece of work to continue it"));
  const emptiness = element("p", {}, say("There are no kept answers, games or places in lessons."));
  const undoing = undoingArea();
  const areas = [storage.area, emptiness, list.area, undoing.area, fileArea(), forgettingArea()];
  const dialog = showDialog(say("Kept work"), ...areas);
  dialog.classList.add("kept");

  function refresh(): void {
    const times = new Map(storedPieces().map(({ id, savedAt }) => [id, savedAt]));
    const items = core.keptWork().map(({ id, latest, words, isOpen }): EarlierItem => {
      const savedAt = times.get(latest);
      const when = savedAt === undefined ? say("Until this tab is closed") : dateOf(savedAt);
      return {
        name: words,
        details: [isOpen ? say("On the page now") : when],
        open(): void {
          core.bringBack(id);
          dialog.close();
        },
        remove(): void {
          undoing.offer(storedPieces());
          core.forgetKept(id);
          refresh();
        },
      };
    });
    list.show(items);
    storage.refresh();
    emptiness.hidden = items.length > 0;
  }
  refresh();
  followStore(dialog, () => {
    undoing.area.replaceChildren();
    refresh();
  });
}

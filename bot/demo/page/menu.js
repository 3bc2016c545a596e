// What only a simulation can do.

import { act, now, state } from "./connection.js";
import { find, notify, options, update } from "./dom.js";
import { nameOf, timeText } from "./text.js";

const menu = find("#menu", HTMLDialogElement);
const members = find("[data-do=become]", HTMLSelectElement);
const languages = find("[data-do=language]", HTMLSelectElement);
const nickname = find("[data-do=rename]", HTMLInputElement);
const closed = find("[data-do=closeDms]", HTMLInputElement);
const theme = find("#theme", HTMLSelectElement);
/** @type {Record<string, [string, string]>} */
const PROGRESS = {
  skip: ["Skipping ahead…", "It is now {time}."],
  restart: ["Restarting the bot…", "The bot has restarted. Its games go on."],
};

find("#open-menu", HTMLElement).onclick = () => menu.showModal();
find("#close-menu", HTMLElement).onclick = () => menu.close();
theme.onchange = () => document.documentElement.style.setProperty("color-scheme", theme.value);
closed.onchange = () => act("closeDms", { value: closed.checked });
for (const field of [members, languages, nickname]) {
  field.onchange = () => act(field.dataset.do ?? "", { value: field.value });
}
for (const button of menu.querySelectorAll("button")) {
  const what = button.dataset.do;
  if (!what) continue;
  button.onclick = async () => {
    menu.close();
    const [before, after] = PROGRESS[what] ?? [];
    if (before) notify(before);
    await act(what, { value: button.value });
    if (after) notify(after.replace("{time}", timeText(now(), "f")));
  };
}

export function drawMenu() {
  update(members, state.members, () => options(state.members));
  update(languages, state.languages, () => options(state.languages));
  members.value = state.you;
  languages.value = state.language;
  closed.checked = state.dmsClosed;
  if (document.activeElement !== nickname) nickname.value = nameOf(state.you);
  find("[data-do=finish]", HTMLButtonElement).disabled = !state.isPlaying;
}

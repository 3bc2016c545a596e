// The page as a whole: the guide, the channels, the two panes, and what is unread.

import { act, onState, state } from "./connection.js";
import { button, find, make, notify, update } from "./dom.js";
import { drawMenu } from "./menu.js";
import { Pane } from "./pane.js";
import { goTo, nameOf, richText, showTimes } from "./text.js";

const MOST_THREADS = 4;
const panes = { server: new Pane("server"), dm: new Pane("dm") };
const guide = find("#guide", HTMLElement);
const tabs = [...find("#tabs", HTMLElement).querySelectorAll("button")];
/** @type {Set<string>} */
const known = new Set(), unread = new Set();
let viewer = "", adviceRead = "", followsDm = false;

function draw() {
  document.body.inert = false; // Until the first state, there is nothing to act on.
  noteNewMessages();
  for (const pane of Object.values(panes)) {
    pane.draw();
    if (pane.isVisible) unread.delete(pane.channel.id);
  }
  find("#you", HTMLElement).textContent = `You are ${nameOf(state.you)}`;
  drawGuide();
  drawChannels();
  drawTabs();
  drawMenu();
}

function noteNewMessages() {
  const isFirstLook = viewer !== state.you;
  if (isFirstLook) unread.clear();
  viewer = state.you;
  for (const channel of state.channels) {
    for (const message of channel.messages.filter((it) => !known.has(it.id))) {
      known.add(message.id);
      if (isFirstLook) continue;
      if (channel.listed) unread.add(channel.id);
      if (followsDm && channel.kind === "dm") {
        followsDm = false;
        document.body.dataset.tab = "dm";
        panes.dm.open(channel.id);
      }
      // On a phone, a notice of what is already on the screen would only cover it.
      const isOpen = Object.values(panes).some((it) => it.isVisible && it.channel === channel);
      if (message.notifies && !(isOpen && tabs[0].offsetParent)) {
        const line = richText(message.html).firstChild?.textContent;
        notify(`🔔 ${nameOf(message.author)} · ${line}`, () => goTo(channel.id, message.id));
      }
    }
  }
}

function drawGuide() {
  const { title, text, buttons } = state.guide;
  update(find("div", HTMLElement, guide), [title, text], () => [make("h2", {}, title), make("p", {}, text)]);
  update(find(".stack", HTMLElement, guide), buttons, () => Object.entries(buttons).map(
    ([step, label], place) => button(label, () => takeStep(step), place ? "" : "primary"),
  ));
  if (guide.offsetParent) adviceRead = title;
}

/** On a phone, the view follows the step, and then any DM that comes of it. @param {string} step */
async function takeStep(step) {
  const { show } = await act("guide", { step });
  followsDm = step === "challenge";
  if (show) goTo(...show);
}

function drawChannels() {
  const current = panes.server.channel.id;
  const joined = state.channels.filter((it) => it.kind === "thread" && it.listed).slice(-MOST_THREADS);
  const threads = state.channels.filter((it) => joined.includes(it) || it.id === current);
  const listed = state.channels
    .filter((it) => it.kind === "text")
    .flatMap((channel) => [channel, ...threads.filter((it) => it.parent === channel.id)]);
  const facts = listed.map((it) => [it.id, it.name, unread.has(it.id), it.id === current]);
  update(find("#channels", HTMLElement), facts, () => listed.map(({ id, name, kind }) => {
    const link = button(kind === "text" ? `# ${name}` : name, () => goTo(id), kind);
    mark(link, id === current, unread.has(id));
    return link;
  }));
}

function drawTabs() {
  const dm = panes.dm.channel.id;
  /** @type {Record<string, boolean>} */
  const hasNews = {
    side: adviceRead !== state.guide.title,
    server: [...unread].some((id) => id !== dm),
    dm: unread.has(dm),
  };
  for (const tab of tabs) {
    const name = tab.dataset.tab ?? "";
    mark(tab, name === document.body.dataset.tab, hasNews[name]);
  }
}

/** @param {HTMLElement} link @param {boolean} isCurrent @param {boolean} isUnread */
function mark(link, isCurrent, isUnread) {
  link.ariaCurrent = String(isCurrent);
  link.ariaDescription = isUnread ? "unread" : null;
  link.classList.toggle("unread", isUnread);
}

for (const tab of tabs) {
  tab.onclick = () => {
    document.body.dataset.tab = tab.dataset.tab;
    draw();
  };
}
document.addEventListener("go", (event) => {
  if (!(event instanceof CustomEvent)) return;
  const { channel, message } = event.detail;
  const pane = channel === panes.dm.channel.id ? panes.dm : panes.server;
  document.body.dataset.tab = pane.name;
  pane.open(channel, message);
  draw();
});
document.addEventListener("keydown", (event) => {
  const from = event.target;
  if (event.key !== "/" || !(from instanceof Element) || from.closest("input, select, dialog")) return;
  const pane = panes.dm.element.contains(from) || !panes.server.isVisible ? panes.dm : panes.server;
  find(".composer > form input", HTMLElement, pane.element).focus();
});
onState(draw);
setInterval(() => showTimes(document), 1000);

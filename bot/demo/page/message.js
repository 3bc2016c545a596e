// One message: its text, pictures, buttons and menus.

import { act, now, state } from "./connection.js";
import { ask, button, make } from "./dom.js";
import { channelLink, nameOf, richText, timeText } from "./text.js";

const BUTTON = 2, ROLE_MENU = 6, CHANNEL_MENU = 8;
const THREAD_STARTED = 18;
const STYLES = ["", "primary", "", "success", "danger"];

/** @param {Message} message */
export function drawMessage(message) {
  const name = nameOf(message.author), isBot = message.author === state.bot.id;
  if (message.system) {
    const isThread = message.system.type === THREAD_STARTED;
    const said = isThread ? `${name} started a thread: ` : `${name} changed this thread's members.`;
    return [make("div", { className: "small" }, said, isThread && channelLink(message.system.channel))];
  }
  const avatar = make("div", { className: isBot ? "avatar app" : "avatar", ariaHidden: "true" }, [...name][0]);
  const day = timeText(message.at, "d"), time = timeText(message.at, "t");
  const head = make(
    "h3", {}, make("bdi", {}, name), isBot && make("span", { className: "badge" }, "APP"),
    make("span", { className: "small" }, day === timeText(now(), "d") ? time : `${day} ${time}`),
  );
  return [
    avatar,
    head,
    message.thinking ? make("div", { className: "small" }, `${name} is thinking…`) : richText(message.html),
    ...message.files.map(drawFile),
    ...message.embeds.map(drawEmbed),
    ...message.rows.map((row) => make("div", { className: "row" }, ...row.map((it) => drawControl(message, it)))),
    message.private && make("div", { className: "small" }, "Only you can see this"),
  ];
}

/** @param {Attached} file */
function drawFile({ url, name, alt, size }) {
  if (!size) return make("a", { className: "file", href: url, download: name }, name);
  return make("img", { src: url, alt, width: size[0], height: size[1] });
}

/** @param {Message["embeds"][number]} embed */
function drawEmbed({ colour, html, image }) {
  const embed = make("div", { className: "embed" }, html && richText(html), image && drawFile(image));
  if (colour !== null) embed.style.borderColor = `#${colour.toString(16).padStart(6, "0")}`;
  return embed;
}

/** @param {Message} message @param {Control} control */
function drawControl(message, control) {
  const isButton = control.type === BUTTON;
  const drawn = isButton
    ? button(control.label ?? "", () => tap(message, control, []), STYLES[control.style ?? 0])
    : button(chosenIn(control) ?? control.placeholder ?? "Choose", () => openMenu(message, control), "menu");
  if (!isButton) drawn.ariaHasPopup = "dialog";
  drawn.disabled = Boolean(control.disabled);
  return drawn;
}

/** @param {Message} message @param {Control} control @param {string[]} values */
async function tap(message, control, values) {
  const { modal } = await act("tap", { message: message.id, id: control.custom_id, values });
  if (modal) openModal(message, modal);
}

/** @param {Control} menu @returns {Named[]} */
function choicesOf(menu) {
  if (menu.type === ROLE_MENU) return state.roles;
  if (menu.type === CHANNEL_MENU) return state.channels.filter((it) => it.kind === "text");
  return (menu.options ?? []).map(({ value, label }) => ({ id: value, name: label }));
}

/** @param {Control} menu */
function chosenIn(menu) {
  const id = menu.options?.find((it) => it.default)?.value ?? menu.default_values?.[0]?.id;
  return choicesOf(menu).find((it) => it.id === id)?.name;
}

/** @param {Message} message @param {Control} menu */
function openMenu(message, menu) {
  ask(menu.placeholder ?? "Choose", (close) => make(
    "div", { className: "stack" },
    ...choicesOf(menu).map(({ id, name }) => button(name, () => { close(); tap(message, menu, [id]); })),
  ));
}

/** @param {Message} message @param {Modal} modal */
function openModal(message, modal) {
  const boxes = modal.components.map(({ label, component }) => {
    const { custom_id: name, placeholder = "", max_length: maxLength = 4000 } = component;
    return make("label", {}, label, make("input", { name, placeholder, maxLength, required: true }));
  });
  ask(modal.title, (close) => {
    const form = make("form", { className: "stack" }, ...boxes, make("button", { className: "primary" }, "Submit"));
    form.onsubmit = (event) => {
      event.preventDefault();
      const typed = Object.fromEntries(new FormData(form));
      act("answer", { message: message.id, id: modal.custom_id, typed });
      close();
    };
    return form;
  });
}

// A message's text. The server has made safe HTML of its markdown; this brings that to life.

import { now, state } from "./connection.js";
import { button, make } from "./dom.js";

const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?/;
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/** @param {string} channel @param {string} [message] */
export function goTo(channel, message) {
  document.dispatchEvent(new CustomEvent("go", { detail: { channel, message } }));
}

/** @param {string} id */
export function nameOf(id) {
  const everything = [state.bot, ...state.members, ...state.roles, ...state.channels];
  return everything.find((it) => it.id === id)?.name ?? "unknown";
}

/** @param {string} id @param {string} [message] */
export function channelLink(id, message) {
  return button(`#${nameOf(id)}${message ? " › 💬" : ""}`, () => goTo(id, message), "mention");
}

/** @param {string} html */
export function richText(html) {
  const text = make("div", { className: "text", innerHTML: html });
  for (const tag of text.querySelectorAll("span")) {
    const { mention, id = "", command } = tag.dataset;
    if (command) {
      const pick = new CustomEvent("pick", { detail: command, bubbles: true });
      tag.replaceWith(button(`/${command}`, () => text.dispatchEvent(pick), "mention"));
    } else if (mention === "#") {
      tag.replaceWith(channelLink(id));
    } else {
      tag.replaceWith(make("span", { className: "mention" }, `@${nameOf(id)}`));
    }
  }
  for (const link of text.querySelectorAll("a")) {
    const [, channel, message] = MESSAGE_LINK.exec(link.href) ?? [];
    if (!channel) Object.assign(link, { target: "_blank", rel: "noreferrer" });
    else if (link.textContent === link.href) link.replaceWith(channelLink(channel, message));
    else link.replaceWith(button(link.textContent ?? "", () => goTo(channel, message), "link"));
  }
  showTimes(text);
  return text;
}

/** @param {ParentNode} within */
export function showTimes(within) {
  for (const time of within.querySelectorAll("time")) {
    const shown = timeText(Number(time.dataset.at), time.dataset.style ?? "f");
    if (time.textContent !== shown) time.textContent = shown;
    time.ariaLive = "off";
  }
}

/** @param {number} at @param {string} style */
export function timeText(at, style) {
  if (style !== "R") return new Date(at * 1000).toLocaleString(state.locale, STYLES[style]);
  const away = at - now();
  const [unit, size] = UNITS.find(([, it]) => Math.abs(away) >= it) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(state.locale).format(Math.round(away / size), unit);
}

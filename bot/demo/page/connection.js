// The one socket: states come down it, and each action goes up it and gets an answer.

import { notify } from "./dom.js";

const socket = new WebSocket(`ws://${location.host}/socket`);
/** @type {Map<number, (answer: Answer) => void>} */
const awaited = new Map();
/** @type {State} */
export let state;
let count = 0;
let aheadBy = 0;

/** The simulation's time, in seconds. */
export function now() {
  return Date.now() / 1000 + aheadBy;
}

/** @param {() => void} draw */
export function onState(draw) {
  socket.onmessage = (event) => {
    const sent = JSON.parse(event.data);
    if (sent.state) {
      state = sent.state;
      aheadBy = state.now - Date.now() / 1000;
      draw();
    } else {
      if (sent.problem) notify(sent.problem);
      awaited.get(sent.to)?.(sent);
      awaited.delete(sent.to);
    }
  };
}

socket.onclose = () => document.body.classList.add("stopped");

/** @param {string} what @param {object} facts @returns {Promise<Answer>} */
export function act(what, facts) {
  socket.send(JSON.stringify({ do: what, number: ++count, ...facts }));
  return new Promise((resolve) => awaited.set(count, resolve));
}

// Shows the text with what was left out, and lets the teacher overrule it line by line.
import { ask } from "./asking.js";
import { $, element, passFocus } from "./elements.js";
import { LINE_OPTIONS, form, isVeiled, lacksText, setLines } from "./form.js";

const EDGE = 60; // lines shown at each end of a long stretch in which nothing changes
const opened = new Set();
let version = 0;

const chosen = (name) => form.elements[name].value.split(",").filter(Boolean);

function choose(option, text, number) {
  const place = `${text}:${number}`, isEnd = option.endsWith("_line");
  const isReplaced = (name, each) => each === place || (isEnd && name === option && each.startsWith(`${text}:`));
  const values = Object.fromEntries(LINE_OPTIONS.map((name) => [name, chosen(name).filter((each) => !isReplaced(name, each))]));
  values[option].push(place);
  setLines(values);
}

function row(text, { number, parts, why }) {
  const words = parts.map(([piece, kind]) => element({ out: "del", dealt: "mark" }[kind] ?? "span", {}, piece));
  const button = (label, option) => element("button", {
    type: "button", id: `${label}-${text}-${number}`, ariaLabel: say("onLine", { action: say(label), number: `${number}` }), onclick: () => choose(option, text, number),
  }, say(label));
  const keeping = [
    ...(why.length ? [button("keep", "keep_lines")] : []),
    ...(parts.some(([, kind]) => kind !== "out") ? [button("drop", "drop_lines")] : []),
  ];
  return element("li", { value: number },
    element("span", { className: "words", dir: "auto" }, ...words),
    element("small", {}, why.join(" · ")),
    element("span", { className: "actions" }, ...keeping, button("startHere", "first_line"), button("endHere", "last_line")));
}

// A book has thousands of lines, so the middle of each long stretch waits behind a button.
function* rows(text, lines) {
  const state = (line) => (line.parts.some(([, kind]) => kind === "dealt") ? "dealt" : ["licence", "menu"].includes(line.role) ? line.role : "");
  for (let start = 0, end = 0; start < lines.length; start = end) {
    while (end < lines.length && state(lines[end]) === state(lines[start])) end++;
    const key = `${text}:${lines[start].number}`, stretch = lines.slice(start, end);
    const edge = ["licence", "menu"].includes(state(lines[start])) ? 2 : EDGE;
    if (stretch.length < 3 * edge || opened.has(key)) {
      yield* stretch.map((line) => row(text, line));
      continue;
    }
    const middle = stretch.slice(edge, -edge), more = element("li", { className: "more" });
    const open = () => {
      const added = middle.map((line) => row(text, line));
      opened.add(key);
      more.replaceWith(...added);
      added[0].querySelector("button").focus();
    };
    more.append(element("button", { type: "button", onclick: open }, say("more", { count: middle.length })));
    yield* [...stretch.slice(0, edge).map((line) => row(text, line)), more, ...stretch.slice(-edge).map((line) => row(text, line))];
  }
}

export async function showLines() {
  const asked = ++version, isOffered = Boolean(form.elements.keep_lines) && !lacksText() && form.elements.from.value !== "none";
  $("check").hidden = !isOffered;
  $("undo-lines").hidden = !isOffered || !LINE_OPTIONS.some((name) => chosen(name).length);
  if (!isOffered || !$("check").open) return $("lines").replaceChildren();
  if (isVeiled()) return $("lines").replaceChildren(say("textHidden"));
  const answer = await ask("texts");
  if (asked !== version) return;
  const focused = document.activeElement.id;
  $("lines").replaceChildren(...(!Array.isArray(answer) ? [answer.error ?? say(answer.failure)] : answer.flatMap(({ name, lines }, index) => [
    element("h2", { dir: "auto" }, name), element("ol", {}, ...rows(index + 1, lines)),
  ])));
  ($(focused) ?? $(focused.replace(/^keep|^drop/, (was) => (was === "keep" ? "drop" : "keep"))))?.focus({ preventScroll: true });
}

// An answer that is on its way is no longer wanted, and a mystery's text goes at once.
export function linesChanged() {
  version++;
  if (isVeiled() || lacksText()) showLines();
}

$("check").ontoggle = showLines;
$("peek").addEventListener("click", () => setTimeout(showLines));
$("undo-lines").onclick = () => {
  passFocus($("undo-lines"), $("check").firstElementChild);
  setLines({});
};

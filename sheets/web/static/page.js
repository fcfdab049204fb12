"use strict";
// Sends the form for a preview whenever it changes. Users' text only reaches the page as text nodes.
const $ = (id) => document.getElementById(id);
const form = $("order");
const edited = new Map(); // what the user has set, by material and field
const SHARED = ["paper", "mono", "title", "author", "start", "end"];
let files = [], hadSeveral = false, timer, busy = false, wanted = false;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const isTick = (input) => input.type === "checkbox" || input.type === "radio";
const memoryKey = (input) =>
  [SHARED.includes(input.name) ? "" : $("material").value, input.name, isTick(input) && input.value].join();
const optionInputs = () => $("options").querySelectorAll("input, textarea");

function remember(name) {
  for (const input of optionInputs()) {
    if (input.name === name) edited.set(memoryKey(input), isTick(input) ? input.checked : input.value);
  }
}

function showMaterial() {
  const { takes, about } = $("material").selectedOptions[0].dataset;
  $("material-help").textContent = about;
  $("options").replaceChildren($(`options-${$("material").value}`).content.cloneNode(true));
  for (const input of optionInputs()) {
    if (edited.has(memoryKey(input))) input[isTick(input) ? "checked" : "value"] = edited.get(memoryKey(input));
  }
  const table = takes.includes("table");
  $("source").hidden = takes === "nothing";
  $("no-source").textContent = table ? "A table of ours" : "No text";
  $("files-help").textContent = table ? "A CSV or Excel table." : "Word, PDF, web page, e-book or plain text. Several make a mystery set.";
  const kinds = [...form.querySelectorAll("[data-for]")];
  for (const label of kinds) label.hidden = !takes.includes(label.dataset.for);
  if (takes !== "nothing" && kinds.some((label) => label.hidden && label.control.checked)) {
    kinds.find((label) => !label.hidden).control.checked = true;
  }
}

function showSource() {
  const from = form.elements.from.value;
  for (const part of form.querySelectorAll("[data-from]")) part.hidden = part.disabled = part.dataset.from !== from;
  $("file-list").replaceChildren(...files.map((file) => {
    const remove = element("button", { type: "button", ariaLabel: `Remove ${file.name}` }, "Remove");
    remove.onclick = () => {
      setFiles(files.filter((other) => other !== file));
      $("files").focus();
    };
    return element("li", {}, file.name, remove);
  }));
  const group = "several" in form.elements.story.selectedOptions[0].dataset;
  const several = from === "files" ? files.length > 1 : from === "story" && group;
  if (form.elements.mystery && several !== hadSeveral) {
    form.elements.mystery.checked = hadSeveral = several;
    remember("mystery");
  }
}

function setFiles(chosen) {
  files = [...new Map(chosen.map((file) => [`${file.name} ${file.size}`, file])).values()];
  form.elements.from.value = "files";
  changed();
}

// Messages name options as the command line does; here they go by their labels.
function withLabels(message) {
  return message.replace(/(?<![\w-])--([a-z][a-z-]*)/g, (flag, name) => {
    const label = $(`${name.replaceAll("-", "_")}-help`)?.parentElement.querySelector("legend, label");
    return label ? `“${label.textContent.trim()}”` : flag;
  });
}

function showError(message = "", field = "text") {
  for (const each of form.querySelectorAll(".error")) each.textContent = "";
  for (const each of form.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
  $("result").classList.toggle("stale", Boolean(message));
  if (!message) return;
  const place = $(`${field}-error`) ?? $("text-error");
  const isShown = !place.closest("[hidden]");
  $("status").textContent = isShown ? "Something needs changing: see the message in the form." : message;
  place.textContent = withLabels(message);
  place.closest("details")?.setAttribute("open", "");
  for (const each of form.querySelectorAll(`[aria-describedby~="${place.id}"]`)) each.setAttribute("aria-invalid", "true");
}

// Gives the response, or shows why there is none.
async function send(path) {
  const body = new FormData(form);
  const chosen = form.elements.from.value === "files" ? files : [];
  for (const file of chosen) body.append("files", file);
  const garbled = [...optionInputs()].find((input) => input.validity.badInput);
  if (garbled) return showError("That is not a number: use digits.", garbled.name);
  if (chosen.reduce((sum, file) => sum + file.size, 0) > form.dataset.mostBytes) return showError(form.dataset.tooLarge);
  try {
    const response = await fetch(path, { method: "POST", body });
    if (response.ok) return response;
    const { error, field } = await response.json();
    showError(error, field);
  } catch {
    showError("sheets did not answer: check that it is still running, and add any file that has changed again.");
  }
}

// One request at a time, so that a slow answer can never replace a newer one.
async function preview() {
  wanted = true;
  if (busy) return;
  busy = true;
  while (wanted) {
    wanted = false;
    const response = await send("preview");
    if (response && !wanted) showPreview(await response.json());
  }
  busy = false;
}

function showPreview({ picture, pages, note, summary }) {
  showError();
  Object.assign($("picture"), { src: picture, hidden: false });
  $("caption").textContent = `Page 1 of ${pages}. ${note}`;
  $("summary").replaceChildren(...summary.flatMap(([label, text]) => [element("dt", {}, label), element("dd", { dir: "auto" }, label === "Used" ? withLabels(text) : text)]));
  $("status").textContent = "Preview ready.";
}

function changed() {
  showSource();
  const from = form.elements.from.value;
  const waiting = from === "files" ? !files.length : from === "pasted" && !form.elements.pasted.value.trim();
  clearTimeout(timer);
  if (waiting && !$("source").hidden) {
    showError();
    $("result").classList.add("stale");
    $("status").textContent = "Add your text to see its pages.";
  } else {
    $("status").textContent = "Working…";
    timer = setTimeout(preview, 150);
  }
}

async function download(kind) {
  $("status").textContent = "Making it…";
  const response = await send(`download/${kind}`);
  if (!response) return;
  const disposition = response.headers.get("Content-Disposition");
  const name = decodeURIComponent(disposition.match(/UTF-8''(.+)/)?.[1] ?? disposition.match(/filename="?([^";]+)/)[1]);
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  $("status").textContent = `Downloaded ${name}.`;
}

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  if (target === $("files")) {
    setFiles([...files, ...target.files]);
    target.value = "";
    return;
  }
  if (target === $("material")) showMaterial();
  remember(target.name);
  changed();
};
document.ondragover = (event) => event.dataTransfer.types.includes("Files") ? event.preventDefault() : undefined;
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  setFiles([...files, ...event.dataTransfer.files]);
};
for (const button of document.querySelectorAll("[data-download]")) button.onclick = () => download(button.dataset.download);
showMaterial();
changed();

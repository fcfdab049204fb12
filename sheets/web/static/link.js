// A link that carries the language, the settings and a story of ours, and never the teacher's own words.
import { $ } from "./elements.js";
import { FOR_ONE_TEXT, form, setAll } from "./form.js";
import { wouldLoseText } from "./memory.js";

// After "#", so that no server or log ever sees it.
function link() {
  const from = form.elements.from.value, carried = new URLSearchParams();
  const isHers = (name) => ["pasted", "line", "question", "lang", "printed-lang"].includes(name) || (FOR_ONE_TEXT.includes(name) && from !== "story");
  for (const [name, value] of new FormData(form)) if (value && !isHers(name)) carried.append(name, value);
  return `${$("languages").querySelector("[aria-current=true]").href}#${carried}`;
}

export function followLink() {
  const carried = new URLSearchParams(location.hash.slice(1));
  if (!carried.has("material")) return;
  history.replaceState(null, "", location.href.split("#")[0]); // or a reload would undo her changes
  setAll(carried);
}

$("share").onclick = async () => {
  Object.assign($("link"), { value: link(), hidden: false }).select();
  await navigator.clipboard?.writeText(link()).catch(() => {}); // it is selected, to copy by hand
  $("status").textContent = say("linkCopied");
};
// Each language is a page of its own, and the tab's memory brings her work to it.
$("languages").onclick = ({ target }) => !(target.href && wouldLoseText()) || confirm(say("notKept"));
form.addEventListener("input", () => ($("link").hidden = true));
addEventListener("hashchange", followLink);

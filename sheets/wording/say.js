"use strict";
// Fills in one of the messages that Language.for_script put in the page.
const wording = JSON.parse(document.getElementById("wording").textContent);
const figures = new Intl.NumberFormat(document.documentElement.lang, { numberingSystem: "latn", maximumFractionDigits: 1 });

function say(name, values = {}) {
  const [forms, formByCount] = wording[name], count = values.count ?? 0;
  const pattern = forms[formByCount[count < 200 ? count : 100 + (count % 100)] ?? 0];
  return pattern.replace(/%\((\w+)\)s|%%/g, (_, key) => (key ? ownText(values[key]) : "%"));
}

// Kept whole, whichever way the words round it run.
function ownText(value) {
  const text = typeof value === "number" ? figures.format(value) : value;
  return document.dir === "rtl" || /[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text;
}

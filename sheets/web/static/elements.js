// Users' text only ever reaches the page as text nodes.
export const $ = (id) => document.getElementById(id);

// A control that hides or goes would drop the keyboard's place, so it passes to `heir`.
export function passFocus(from, heir) {
  if (from.contains(document.activeElement)) heir.focus({ preventScroll: true });
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

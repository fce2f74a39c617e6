// A message's buttons and selects.

import { el, link } from "./dom.js";
import { post } from "./server.js";

const SELECT = 3;
const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

export function drawRows(message) {
  const draw = (component) => (component.type === SELECT ? drawSelect : drawButton)(component, message);
  return message.components.map((row) => el("div.row", {}, row.components.map(draw)));
}

const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");

function drawButton(button, message) {
  if (button.url) return link("a.button.secondary.external", button.disabled ? "" : button.url, caption(button));
  const click = ({ currentTarget }) => use(currentTarget, message, button.custom_id);
  const attributes = { type: "button", disabled: button.disabled, "data-label": button.label ?? caption(button), click };
  return el(`button.button.${STYLES[button.style]}`, attributes, caption(button));
}

function drawSelect(menu, message) {
  const placeholder = menu.placeholder ?? "Make a selection";
  if (menu.max_values > 1) return drawChecklist(menu, placeholder, message);
  const change = ({ currentTarget }) => use(currentTarget, message, menu.custom_id, [currentTarget.value]);
  return el(
    "select",
    { disabled: menu.disabled, "aria-label": placeholder, change },
    el("option", { disabled: true, hidden: true, selected: true }, placeholder),
    menu.options.map((option) =>
      el("option", { value: option.value, selected: option.default, title: option.description }, caption(option)),
    ),
  );
}

// A native multiple select needs a modifier key, which a phone does not have.
function drawChecklist(menu, placeholder, message) {
  const boxes = menu.options.map((option) => el("input", { type: "checkbox", value: option.value, checked: option.default }));
  const chosen = () => boxes.filter((box) => box.checked).map(({ value }) => value);
  const click = () => use(done, message, menu.custom_id, chosen());
  const done = el("button.button.secondary", { type: "button", disabled: true, "data-label": "Done", click }, "Done");
  const change = () => {
    done.disabled = chosen().length < (menu.min_values ?? 1) || chosen().length > menu.max_values;
  };
  const ticked = menu.options.filter((option) => option.default).map(caption);
  return el(
    "details.checklist",
    {},
    el("summary", {}, ticked.join(", ") || placeholder),
    el("fieldset", { disabled: menu.disabled, change }, boxes.map((box, i) => el("label", {}, box, caption(menu.options[i]))), done),
  );
}

async function use(control, message, customId, values) {
  const body = control.closest(".body");
  body.querySelector(".notice")?.remove();
  control.setAttribute("aria-busy", "true");
  const { problem, result } = await post("use", { message_id: message.id, custom_id: customId, values });
  if (problem) body.append(el("p.notice", {}, `Not sent: ${problem}`));
  else if ((await result).unanswered) body.append(el("p.notice", {}, "The application did not respond"));
  control.removeAttribute("aria-busy");
}

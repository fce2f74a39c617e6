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
  const multiple = menu.max_values > 1;
  const placeholder = menu.placeholder ?? "Make a selection";
  const node = el(
    "select",
    { multiple, disabled: menu.disabled, "aria-label": placeholder },
    !multiple && el("option", { disabled: true, hidden: true, selected: true }, placeholder),
    menu.options.map((option) =>
      el("option", { value: option.value, selected: option.default, title: option.description }, caption(option)),
    ),
  );
  const send = () => use(node, message, menu.custom_id, [...node.selectedOptions].map(({ value }) => value));
  if (!multiple) {
    node.addEventListener("change", send);
    return node;
  }
  const done = el("button.button.secondary", { type: "button", disabled: true, click: send }, "Done");
  node.addEventListener("change", () => {
    done.disabled = node.selectedOptions.length < (menu.min_values ?? 1) || node.selectedOptions.length > menu.max_values;
  });
  return [node, done];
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

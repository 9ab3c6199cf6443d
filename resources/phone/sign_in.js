import { byId, icon, make } from "../chat/dom.js";
import { strings } from "../chat/host.js";
import { showHeader } from "./frame.js";

/** @param {(token: string) => void} signIn */
export function showSignIn(signIn) {
  const field = Object.assign(make("input", ""), { type: "password", required: true, autocomplete: "off" });
  field.placeholder = field.ariaLabel = strings.token;
  const form = make("form", "empty", icon("key-round"), strings.signInHelp, field);
  form.append(make("button", "primary", strings.signIn));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    signIn(field.value);
  });
  showHeader("Bazilion", null);
  byId("screen").replaceChildren(form);
}

// What someone who is not yet a member sees at the club's link.

import { call } from "../net/api.js";
import { chosenName, signIn } from "../net/identity.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";
import { showBox } from "../ui/page.js";

/** @param {string} link @param {Me} me @param {Defaults} defaults @param {() => unknown} enter */
export async function showJoin(link, me, defaults, enter) {
  const path = `club-links/${link}`;
  /** @type {ClubInvitation} */
  const invitation = await call("GET", path);
  const name = nameInput(chosenName(me), defaults.limits.name);
  showBox(
    invitation.name,
    form([field("Your name", name)], [submitButton("Join the club")], async () => {
      await signIn(name.value.trim());
      await call("POST", path, { name: name.value });
      await enter();
    }),
  );
}

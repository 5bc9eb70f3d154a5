// What someone who is not a member sees at the club's link.

import { h, paragraph, setText, smallPrint } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { haveKeyButton } from "../me/sign-in.js";
import { api, ApiError, call } from "../net/api.js";
import { chosenName, signIn } from "../net/identity.js";
import { ask } from "../ui/dialog.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";
import { showBox } from "../ui/page.js";

const POLL_MS = 2000;

/** @param {string} link @param {Me} me @param {Defaults} defaults @param {() => unknown} enter */
export async function showJoin(link, me, defaults, enter) {
  const path = `club-links/${link}`;

  /** @param {ClubInvitation} invitation @param {string} [news] */
  function show(invitation, news) {
    if (invitation.standing === "member") return enter();
    return invitation.standing === "waiting" ? showWaiting(invitation) : showForm(invitation, news);
  }

  /** @param {ClubInvitation} invitation @param {string} [news] */
  function showForm({ name: title, needs_approval }, news) {
    const name = nameInput(chosenName(me), defaults.limits.name);
    const returning = submitButton("I’m already a member", "quiet");
    const buttons = [submitButton(needs_approval ? "Ask to join" : "Join the club"), returning];
    const joining = form([field("Your name", name)], buttons, async (pressed) => {
      await signIn(name.value.trim());
      me = await api.me();
      const invitation = await join(path, name.value, pressed === returning ? "member" : null);
      if (invitation) await show(invitation);
    });
    joining.classList.add("club-joining");
    showBox(
      title,
      news ? h("p.warning", news) : smallPrint("A club for regular games. No sign-up."),
      joining,
      haveKeyButton(),
    );
  }

  /** @param {ClubInvitation} invitation */
  function showWaiting({ name, code, is_returning }) {
    const status = h("p.problem.hide-empty", { role: "status" });
    const cancel = form([], [submitButton("Cancel my request", "")], async () =>
      show(await call("DELETE", path)),
    );
    const detail = "An organiser has been asked. Tell them this code, so that they know it is you.";
    const later = smallPrint(
      "You can close this page, and open the link again later.",
      is_returning && " If you own the club, ask whoever runs the server instead.",
    );
    showBox(name, paragraph(detail), h("p.seat-code", String(code)), later, status, cancel);

    async function poll() {
      try {
        /** @type {ClubInvitation} */
        const now = await call("GET", path);
        if (!status.isConnected) return;
        if (now.code !== code) return await show(now, "An organiser did not let you in.");
        setText(status, "");
      } catch (error) {
        if (error instanceof ApiError && error.code === "no_such_club") return location.reload();
        setText(status, messageOf(error));
      }
      if (status.isConnected) setTimeout(poll, POLL_MS);
    }
    setTimeout(poll, POLL_MS);
  }

  await show(await call("GET", path));
}

/** @param {string} path @param {string} name @param {"member" | "newcomer" | null} is_a
 * @returns {Promise<ClubInvitation | null>} Null if they dismiss the question */
async function join(path, name, is_a) {
  try {
    return await call("POST", path, { name, is_a });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "name_taken")) throw error;
    const answer = await askIfTheSame(error.message);
    return answer && join(path, name, answer);
  }
}

/** @param {string} situation @returns {Promise<"member" | "newcomer" | null>} */
const askIfTheSame = (situation) =>
  new Promise((resolve) => {
    ask(
      "Is that you?",
      `${situation} If it is you, an organiser can give you your place and results on this device.`,
      { label: "No, I’m new", run: () => resolve("newcomer") },
      { label: "Yes, it’s me", variant: "primary", run: () => resolve("member") },
    ).onClose(() => resolve(null));
  });

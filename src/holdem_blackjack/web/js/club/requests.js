// The people who are waiting for an organiser to let them in, or to give them their place back.

import { h, paragraph, redraw, smallPrint } from "../lib/dom.js";
import { button, described } from "../ui/buttons.js";
import { field, form, openForm, select, submitButton } from "../ui/form.js";
import { memberOptions, outranks } from "./ranks.js";
import { section } from "./layout.js";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountRequests(club) {
  const list = h("ul.club-requests.stack");
  const element = section("Waiting to join", list);
  return {
    element,
    update({ requests }) {
      element.hidden = requests.length === 0;
      redraw(list, requests, () => requests.map((request) => h("li", row(club, request))));
    },
  };
}

/** @param {ClubClient} club @param {JoinRequestView} request */
function row(club, request) {
  const { id, name, code, is_returning, namesake } = request;
  const wish = is_returning ? "Asks for their place back" : "Asks to join";
  const words = described(h("b", name), `${wish} · code ${code}`);
  const decline = submitButton("Decline", "");
  const accept =
    is_returning || namesake
      ? button("Review", () => openReview(club, request), { variant: "primary" })
      : submitButton("Let in");
  // The rows move up as they are answered, so a second tap must not answer the next.
  for (const answer of [decline, accept]) {
    answer.dataset.offer = id;
    answer.ariaLabel = `${answer.textContent}: ${name}`;
  }
  return form([words], [decline, accept], (pressed) =>
    club.send(pressed === decline ? "DELETE" : "POST", `requests/${id}`),
  );
}

/** @param {ClubClient} club @param {JoinRequestView} request */
function openReview(club, { id, name, code, is_returning, namesake }) {
  const { me, members } = club.view;
  const places = memberOptions(club.view, (member) => outranks(me, member));
  const who = select([["", "Someone new"], ...places], is_returning ? namesake : "");
  const above = members.find((member) => member.id === namesake && !outranks(me, member));
  const whoCan = above?.role === "owner" ? "someone at the server’s terminal" : "the club’s owner";
  const fields = [
    paragraph(`Ask ${name} for the code on their screen. It should be `, h("b", `${code}`), "."),
    above && h("p.warning", `Only ${whoCan} can give ${above.name}’s place back.`),
    field("This person is", who),
    smallPrint(
      "A member gets their place and results on this new device, and their old device leaves the club. They see no past hidden cards. Everyone sees it in the club’s log.",
    ),
  ];
  openForm(`Let ${name} in?`, fields, [submitButton("Let them in")], () =>
    club.send("POST", `requests/${id}`, { member: who.value || null }),
  );
}

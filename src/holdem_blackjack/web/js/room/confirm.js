import { h, redraw, setText } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { problemLine } from "../ui/form.js";
import { disableBriefly } from "../ui/tap-guard.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} detail
 * @property {Record<string, unknown>} expect The facts that the words rest on
 * @property {{label: string, variant?: "primary" | "danger", commands?: ClientMessage[]}[]} answers
 */

/**
 * Ask before a command, in words that follow the game. The server carries out an answer only
 * while the facts that were shown still hold.
 * @template {GameView} V
 * @param {RoomClient<V>} client
 * @param {(view: V) => Question | null} getQuestion Null once there is nothing left to ask
 * @param {() => void} [then] After an answer has been carried out
 */
export function confirm(client, getQuestion, then = () => {}) {
  let question = getQuestion(client.view);
  if (!question) return;
  const [detail, problem, row] = [h("p"), problemLine(), h("div.row")];
  const dialog = openDialog(question.title, detail, problem, row);
  dialog.element.classList.add("question");

  /** @param {ClientMessage[]} commands */
  async function answer(commands) {
    if (row.hasAttribute("aria-busy")) return;
    row.setAttribute("aria-busy", "true");
    const expect = question?.expect;
    try {
      for (const command of commands) await client.request({ ...command, expect });
      dialog.close();
      then();
    } catch (error) {
      setText(problem, messageOf(error));
      row.removeAttribute("aria-busy");
      update();
    }
  }

  function update() {
    // While an answer is being carried out, changes to the game are its own effect.
    if (row.hasAttribute("aria-busy")) return;
    const before = question;
    if (!(question = getQuestion(client.view))) return dialog.close();
    const { title, answers } = question;
    if (before?.title !== title || before.detail !== question.detail) {
      setText(problem, "The game has moved on, so read this again.");
      disableBriefly(row);
    }
    dialog.retitle(title);
    setText(detail, question.detail);
    redraw(row, [title, answers], () =>
      answers.map(({ label, variant, commands }) =>
        button(label, () => (commands ? answer(commands) : dialog.close()), { variant }),
      ),
    );
  }

  dialog.onClose(client.subscribe(update));
  return { update, closed: dialog.closed };
}

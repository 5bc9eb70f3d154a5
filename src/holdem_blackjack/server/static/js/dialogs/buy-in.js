import { h } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, numberInput, submitButton } from "../ui/form.js";
import { toast } from "../ui/toast.js";

/** @import { RoomClient } from "../net/room-client.js" */

/** Buy chips: to sit down, to rebuy or to top up. @param {RoomClient} client @param {number} [seat] */
export function openBuyIn(client, seat) {
  const { buy_in: range, seat: ownSeat } = client.view.you;
  if (!range) return toast("You cannot buy chips just now.");
  const sitting = ownSeat === null;
  const amount = numberInput(range.default, range.min, range.max);
  const hint = `From ${chips(range.min)} to ${chips(range.max)}. ${sitting ? "" : "Chips are added between hands."}`;
  const fields = [field("Chips", amount), h("p", { class: "hint" }, hint)];
  const dialog = openDialog(
    sitting ? "Take a seat" : "Add chips",
    form(fields, [submitButton(sitting ? "Sit down" : "Add chips")], async () => {
      await client.request(
        sitting
          ? { type: "sit", seat, buy_in: amount.valueAsNumber }
          : { type: "add_chips", chips: amount.valueAsNumber },
      );
      dialog.close();
    }),
  );
}

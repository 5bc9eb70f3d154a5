import { setText, smallPrint } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, numberInput, submitButton } from "../ui/form.js";
import { toast } from "../ui/toast.js";

/** Buy chips: to sit down, to rebuy or to top up. @param {RoomClient} client @param {number} [seat] */
export function openBuyIn(client, seat) {
  const { buy_in: range, seat: ownSeat } = client.view.you;
  if (!range) return toast("You cannot buy chips just now.");
  const sitting = ownSeat === null;
  const amount = numberInput(range.default, range.min, range.max);
  const hint = smallPrint();
  const fields = [field("Chips", amount), hint];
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
  // A hand that ends meanwhile changes what may be added.
  dialog.onClose(
    client.subscribe(({ you: { buy_in: now } }) => {
      if (!now) return setText(hint, "You cannot buy chips just now.");
      [amount.min, amount.max] = [String(now.min), String(now.max)];
      const when = sitting ? "" : " Chips are added between hands.";
      setText(hint, `From ${chips(now.min)} to ${chips(now.max)}.${when}`);
    }),
  );
}

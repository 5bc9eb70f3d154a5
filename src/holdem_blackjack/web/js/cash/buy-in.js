import { setText, smallPrint } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { field, numberInput, openForm, submitButton } from "../ui/form.js";
import { toast } from "../ui/toast.js";

/** Buy chips: to sit down, to rebuy or to top up. @param {RoomClient} client @param {number} [seat] */
export function openBuyIn(client, seat) {
  const { buy_in: range, seat: ownSeat } = client.view.you;
  if (!range) return toast("You cannot buy chips just now.");
  const sitting = ownSeat === null;
  const amount = numberInput(range.default, range.min, range.max);
  const hint = smallPrint();
  const fields = [field("Chips", amount), hint];
  const [title, verb] = sitting ? ["Take a seat", "Sit down"] : ["Add chips", "Add chips"];
  const dialog = openForm(title, fields, [submitButton(verb)], () => {
    const sum = amount.valueAsNumber;
    return client.request(
      sitting ? { type: "sit", seat, buy_in: sum } : { type: "add_chips", chips: sum },
    );
  });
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

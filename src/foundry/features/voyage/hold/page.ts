import type { Books } from "../../../../voyage/state/campaign.ts";
import { PASSAGES } from "../../../../voyage/state/ledger.ts";
import { bookingsAboard, crewStaterooms } from "../../../../voyage/trade/berths.ts";
import { listText, t } from "../../../platform/words/words.ts";
import { sendDealing } from "../../../session/dealings/send.ts";
import type { Page, PageContext } from "../page.ts";
import { Locker } from "./locker.ts";
import { Lots } from "./lots.ts";

function berthsView({ ship, particulars, ledger: { passengers } }: Books): object[] {
  const crew = Math.min(crewStaterooms(ship), particulars.staterooms);
  const used = { staterooms: crew + passengers.high + passengers.middle, lowBerths: passengers.low };
  return (["staterooms", "lowBerths"] as const).map((berth) => ({
    name: t(`hold.${berth}`, { crew }),
    text: t("voyage.filled", { held: used[berth], room: particulars[berth] }),
    isOver: used[berth] > particulars[berth],
  }));
}

function passengersView({ books, campaign }: PageContext): object[] {
  const bookings = bookingsAboard(books);
  return PASSAGES.filter((passage) => books.ledger.passengers[passage] > 0).map((passage) => {
    const stops = new Set(bookings.filter((each) => each.passage === passage).map(({ to }) => to));
    const worlds = listText([...stops].map((to) => campaign.atlas.nameAt(to)));
    const name = t(worlds ? "hold.passageTo" : "hold.passage", {
      passage: t(`field.ledger.passengers.${passage}`),
      worlds,
    });
    return { name, text: books.ledger.passengers[passage] };
  });
}

export function holdPage(): Page {
  const [lots, locker] = [new Lots(), new Locker()];
  return {
    id: "hold",
    icon: "fa-boxes-stacked",
    template: "voyage/hold",
    rules: "books",
    view: (context) => ({
      lots: lots.view(context),
      berths: [...berthsView(context.books), ...passengersView(context)],
      locker: locker.view(context),
      manifest: context.books.ledger.manifest,
    }),
    drawn(element, { books }) {
      const box = element.querySelector<HTMLTextAreaElement>("textarea[data-key=manifest]");
      if (box) box.onchange = () => void sendDealing({ type: "setManifest", ship: books.ref, text: box.value });
    },
  };
}

// poker-ts 1.5.0, through its `Table`. Past the public API, we replace the `draw` of
// the table's private deck to set the cards.
const { Table } = require("poker-ts");

function play(hand) {
  const table = new Table({ smallBlind: 1, bigBlind: 2 }, hand.stacks.length);
  hand.stacks.forEach((stack, seat) => table.sitDown(seat, stack));
  const cards = [...hand.holes.flat(), ...hand.board];
  table._table._deck.draw = () => {
    const [rank, suit] = cards.shift();
    return { rank: "23456789TJQKA".indexOf(rank), suit: "cdhs".indexOf(suit) };
  };
  table.startHand(hand.stacks.length - 1);
  while (!table.areBettingRoundsCompleted()) {
    if (!table.isBettingRoundInProgress()) {
      table.endBettingRound();
      continue;
    }
    const action = hand.actions.shift() ?? { seat: table.playerToAct(), do: "check" };
    if (action.seat !== table.playerToAct()) throw new Error("another seat is to act");
    const isBet = action.do === "raise" && table.legalActions().actions.includes("bet");
    table.actionTaken(isBet ? "bet" : action.do, action.street_total);
  }
  if (hand.actions.length) throw new Error("some actions were not played");
  table.showdown();
  return table.seats().map((player) => player?.totalChips ?? 0);
}

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const hand = JSON.parse(line);
  const reply = hand.game === "holdem"
    ? { stacks: play(hand) }
    : { skipped: "the engine has no Omaha high-low" };
  console.log(JSON.stringify({ id: hand.id, ...reply }));
});

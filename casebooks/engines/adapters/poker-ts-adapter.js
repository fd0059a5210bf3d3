// poker-ts 1.5.0, through its `Table`. Past the public API, we replace the `draw` of
// the table's private deck to set the cards.
const { Table } = require("poker-ts");

function play(hand) {
  const [smallBlind, bigBlind] = hand.blinds;
  const table = new Table({ smallBlind, bigBlind, ante: hand.ante }, hand.stacks.length);
  hand.stacks.forEach((stack, seat) => table.sitDown(seat, stack));
  const cards = [...hand.holes.flat(), ...hand.board];
  table._table._deck.draw = () => {
    const [rank, suit] = cards.shift();
    return { rank: "23456789TJQKA".indexOf(rank), suit: "cdhs".indexOf(suit) };
  };
  table.startHand(hand.button ?? hand.stacks.length - 1);
  while (!table.areBettingRoundsCompleted()) {
    if (!table.isBettingRoundInProgress()) {
      table.endBettingRound();
      continue;
    }
    if (table.seats()[table.playerToAct()].stack === 0) {  // All-in for a blind or the ante.
      table.actionTaken(table.legalActions().actions.includes("call") ? "call" : "check");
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
  let reply;
  if (hand.game !== "holdem") reply = { skipped: "the engine has no Omaha high-low" };
  else if (hand.big_blind_ante) reply = { skipped: "the engine has no big blind ante" };
  else reply = { stacks: play(hand) };
  console.log(JSON.stringify({ id: hand.id, ...reply }));
});

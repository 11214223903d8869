export const en = {
  relayLive: "Live",
  relayWaiting: "Waiting for the game",
  /** `$1` is a time of day. */
  relayStale: "Not updated since $1",
  relayEnded: "The game has ended",
  relayNewMoves: { one: "$1 new move", other: "$1 new moves" },
};

export type RelayKey = keyof typeof en;

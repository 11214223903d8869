// The only words that a page loads before the engine is asked for.
export const en = { engineReview: "Review this game", engineLive: "Analyse", enginePlay: "Play on from here" };

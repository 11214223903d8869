/** What authors write in a problem's comments, with `|` between the phrases. These are read, and never shown. */
export const en = {
  verdictRight: "correct|solved|success|that is correct",
  verdictAlsoRight: "also correct",
  verdictWrong: "wrong|incorrect|failure|not correct|not right",
  verdictPraise: "yes|good|very good|well done",
};
